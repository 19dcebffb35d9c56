- id: licence-in-eleven-minutes
  core: false
  difficulty: easy
  phenomenon: control
  setting: public_offices
  text_type: review
  origin: model-written
  content: |-
    Oh, the joys of the licensing office. I took the whole day off and brought a thick novel, and I never got past page two. Eleven minutes, door to door, with a clerk who smiled and filled in half the form for me. Simply wonderful. I spent the rest of the day at the beach.
  question: Is the visitor complaining about the service?
  verdict: no
  reply: No. The praise is meant, as the visit took eleven minutes and the clerk was helpful.

- id: twin-town-statue-gift
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Clerk: A letter from our twin town: "We would like to give you a bronze stag, five metres tall, for your main square. Please reply in Polish so that our council can read it."
    Mayor: How magnificent. Tell them we are overwhelmed, and that it would be selfish of us to deprive their own citizens of such a masterpiece. We could never live with ourselves. Say that we shall visit it often, and that a small photograph would have pride of place in my office.
  question: Is the mayor accepting the statue?
  verdict: no
  reply: No. The mayor's flattery is a way of leaving the statue in the other town and taking only a photograph.

- id: fire-chief-bored-by-the-rule
  core: false
  difficulty: hard
  phenomenon: mock_complaint
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council reviewed the smoke alarm rule, which lapses in June unless renewed. The fire chief said it had been a disaster for his service. His crews now arrived to find families standing on the pavement and a scorched pan, and had nobody to carry down a ladder. He had not had a medal in three years, and the undertaker no longer sent him a calendar. Members who missed the old excitement need only sit on their hands until June, and he would personally take them along to see it.
  question: Does the fire chief want the rule renewed?
  verdict: yes
  reply: Yes. His complaints really show that the rule saves lives, and he warns what letting it lapse would bring.

- id: inspector-will-not-wink
  core: false
  difficulty: hard
  phenomenon: control
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Stallholder: My permit expires on Friday and the renewal takes a week. Could I still trade on Saturday?
    Market inspector: Trading without a permit is forbidden. I might mention that I am at a wedding all Saturday, a long way off, and will see nothing whatever.
    Stallholder: Say no more. Enjoy the wedding!
    Market inspector: I mention it because my deputy will be covering, and I did not want you to think he was an impostor. I have given him the list of expired permits, with yours on it, and asked him to start at your end. There is a one-day permit at the front desk.
  question: Is the inspector hinting that the stallholder can get away with trading without a permit?
  verdict: no
  reply: No. The ban is meant, as the inspector has told the deputy to check that stall and points to a one-day permit.
