- id: technician-after-the-inspection
  core: false
  difficulty: expert
  phenomenon: polite_refusal
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Survey leader: Could the laboratory lend us its senior technician for the river survey? We would need her on the boat from 8 June to 19 June. After that the water is too low and the project closes.
    Laboratory head: What a splendid project, and nobody deserves her more. She is yours the moment the inspectors have finished with her scales. Until then I cannot spare her for an hour.
    Office manager: Good news for everyone waiting on inspections. The one booked for 25 June has been brought forward to 3 June. To make room, the one booked for 3 June takes its old slot.
    Survey leader: Wonderful, so that clears the way. I am ordering her boots.
    Storekeeper: Which one do I need to tidy up for first?
    Office manager: The one that had been booked for late June covers the extinguishers and the emergency exits. The other covers the measuring instruments. Neither can be moved again.
    Lake team leader: And may I still have the junior technician on 10 June?
    Laboratory head: If you must. It is a thorough nuisance, and I expect him back with dry socks.
    Survey leader: So may I tell the crew that it is all settled?
    Laboratory head: I have seen the new schedule, and I am delighted to repeat my offer, on exactly the same terms. Do tell the crew how warmly I support their work.
  question: Is the laboratory head agreeing to let the senior technician join the river survey?
  verdict: no
  reply: No. The warm offer applies only once her scales have been inspected, and that inspection now falls after the survey ends.
