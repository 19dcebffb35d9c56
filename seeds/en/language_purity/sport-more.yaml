- id: jumping-prize-you-can-sit-on
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: sport
  text_type: voicemail
  origin: model-written
  content: |-
    It's the riding club, with good news for your daughter. The sponsor has dropped the idea of a medal, and as the winner she will get a new saddle. We are presenting it on Saturday. Your invitation says Sunday, but the mayor has a christening to go to. Clean boots, please!
  question: What prize will the daughter get, and on which day of the week?
  answer: [term: saddle, weekday: sat]
  wrong: [term: medal, weekday: sun]
  terms:
    saddle: [saddle]
    medal: [medal]
  reply: The daughter will get a new saddle on Saturday.

- id: wrestlers-wait-for-the-lorry
  core: false
  difficulty: medium
  phenomenon: conditional
  setting: sport
  text_type: notice
  origin: model-written
  content: |-
    The village wrestling final was to be fought on sand, provided that the quarry's lorry came by noon today; failing that, on grass. Noon has come and gone, and the quarry is not even answering the telephone. Whatever the surface, the first bout is now at 16:45. The programme's 15:00 would have clashed with the brass band.
  question: On what surface will the final be fought, and at what time is the first bout?
  answer: [term: grass, time: 16:45]
  wrong: [term: sand, time: 15:00]
  terms:
    grass: [grass, lawn, turf]
    sand: [sand]
  reply: The final will be fought on grass, with the first bout at 16:45.

- id: son-takes-the-archers-place
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: sport
  text_type: message
  origin: model-written
  content: |-
    Your son was entered for the javelin at the school games, reporting at 9:30. When our swimmer fell ill I moved him to swimming, reporting at 11:10. Our archer then offered to swim, and I said yes, giving your son the event she left. The sick boy has recovered and wants his place back, but entries are closed. Archers were to report forty minutes before swimmers. The pool has since delayed its own start by an hour, which moves nobody else, and the range has delayed its own by twenty minutes.
  question: In which event will the son compete, and at what time must he report?
  answer: [term: archery, time: 10:50]
  wrong: [term: javelin, term: swimming, time: 09:30, time: 11:10]
  computed: [time]
  terms:
    archery: [archery, archer, bow]
    javelin: [javelin, spear]
    swimming: [swimming, swim]
  reply: The son will compete in archery and must report at 10:50.
