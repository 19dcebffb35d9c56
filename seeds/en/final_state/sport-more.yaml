- id: shirts-clash-with-the-hosts
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: sport
  text_type: email
  origin: model-written
  content: |-
    Dear players, I told you to pack the red shirts for the away match, but the referee has written to say that they are too close to the hosts' kit. He will be in black himself, which rules out our training tops. Please bring the yellow ones, washed if at all possible.
  question: What colour shirts will the team wear at the away match?
  answer: [term: yellow]
  wrong: [term: red, term: black]
  terms:
    red: [red]
    black: [black]
    yellow: [yellow]

- id: archery-open-needs-the-field
  core: false
  difficulty: medium
  phenomenon: refused_change
  setting: sport
  text_type: minutes
  origin: model-written
  content: |-
    The captain reported that the archery tournament, advertised for 5 June, clashes with a wedding that several members will attend. The committee voted to move it to 19 June, subject to the consent of the farmer who owns the field. The secretary rang him during the break and learned that he will be cutting hay from 12 June and has no other day to offer. The posters will therefore stay as they are. Entries close on 25 May.
  question: On what date will the archery tournament be held?
  answer: [date: 06-05]
  wrong: [date: 06-19, date: 06-12, date: 05-25]

- id: semi-final-after-a-forfeit
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: sport
  text_type: notice
  origin: model-written
  content: |-
    The group winners play their semi-final on 14 March and the runners-up on 21 March. We finished second, two points behind the leaders. The league then took three points off them for fielding a suspended player, and we told you to change your plans. On appeal the penalty has been cut to two points, and no further appeal is possible. Teams level on points are separated by the match between them, not by goals scored. We scored far more over the season, but lost that match. The third-placed side, well behind us both, has a play-off on 7 March, and the final is on 28 March.
  question: On what date will the writer's team play its semi-final?
  answer: [date: 03-21]
  wrong: [date: 03-14, date: 03-07, date: 03-28]

- id: boxer-cleared-a-day-too-late
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: sport
  text_type: voicemail
  origin: model-written
  content: |-
    Coach here. Your bout was drawn for Wednesday, and after that cut I got it put back to Friday. The rule is that the doctor has to clear you at least two days before you box, and if she hasn't, you go to the earliest later session for which she has. She was going to see you on Tuesday, but cancelled, and she's passed you fit today, Thursday. Your opponent's corner wanted you scratched and were refused. Now, the Saturday session is juniors only this year, so that one's no use to you. The only other session is on Sunday.
  question: On which day of the week will the boxer fight?
  answer: [weekday: sun]
  wrong: [weekday: wed, weekday: fri, weekday: tue, weekday: thu, weekday: sat]
