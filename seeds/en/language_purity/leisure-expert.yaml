- id: lanterns-for-the-closing-procession
  core: false
  difficulty: expert
  phenomenon: computed
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Festival chair: The opening procession will set out from the fountain with 40 lanterns. The closing procession will set out from the mill with 70 lanterns.
    Steward: The lane there is being dug up on the last night. I suggest the bridge for that one.
    Festival chair: Agreed.
    Lantern maker: Rain got into my workshop and ruined 16 lanterns, all from the larger batch.
    Band leader: We cannot reach the fountain in time on the first night. Could we start at the harbour?
    Festival chair: You can. And to make up for the rain, half of the opening lanterns will be kept and added to the closing ones. The children take the rest home.
    Steward: The police will allow no crowd to gather over the river after dark. They ask us to start both processions from the same place.
    Festival chair: Then the closing one starts where the opening one does.
    Band leader: Our train has been changed, so we can do the first night from the original spot after all.
    Festival chair: Good, the opening goes back there. The police have dropped their request for a single starting point, and I am not moving the closing one yet again.
    Lantern maker: A quarter of the ones I had written off have dried out perfectly and are back in their batch. I could also make a dozen new ones, if there is money.
    Treasurer: There is none, I am afraid.
  question: Where will the closing procession start, and with how many lanterns?
  answer: [term: harbour, number: 78]
  wrong: [term: mill, term: bridge, number: 70]
  computed: [number]
  terms:
    harbour: [harbour, harbor, port, dock, quay, wharf]
    mill: [mill, windmill, watermill]
    bridge: [bridge]
  reply: The closing procession will start from the harbour with 78 lanterns.
