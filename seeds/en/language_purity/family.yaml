- id: family-portrait-keeps-moving
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's your aunt again, about the family photograph. Forget the beach, because Grandpa's wheelchair sinks in the sand. We then settled on the bridge, but it is covered in scaffolding, so we are having it taken by the fountain. The photographer has also moved us from 10:30 to 17:15, when the light is softer. Iron your shirt, and bring a comb for the twins.
  question: Where and at what time will the family photograph be taken?
  answer: [term: fountain, time: 17:15]
  wrong: [term: beach, term: bridge, time: 10:30]
  terms:
    fountain: [fountain]
    beach: [beach, seaside, shore, seashore]
    bridge: [bridge, footbridge]
  reply: The family photograph will be taken by the fountain at 17:15.
