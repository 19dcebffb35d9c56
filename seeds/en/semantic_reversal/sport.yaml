- id: goalkeeper-grumbles-for-real
  core: true
  difficulty: hard
  phenomenon: control
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Captain: Will you keep goal for us again next season?
    Goalkeeper: More mud, more bruises, more mornings freezing behind that hopeless defence? I would rather eat my gloves.
    Captain: You say that every year, and then you turn up first.
    Goalkeeper: True, and I never could resist you lot. Oh, all right, put me down for the team dinner. The gloves are safe from me anyway: I sold them along with my boots, and I have taken a job that covers every match day. Go easy on whoever gets my shirt.
  question: Does the goalkeeper intend to play for the team next season?
  verdict: no
  reply: No. This time the refusal is real, as the goalkeeper has sold the kit and will work on every match day.

- id: pool-ruins-mornings-truly
  core: true
  difficulty: easy
  phenomenon: control
  setting: sport
  text_type: review
  origin: model-written
  content: |-
    This swimming pool has ruined my mornings, and I blame the staff entirely. The water is cloudy, the showers run cold, and the doors open half an hour late, so I keep missing my bus. I cannot stop talking about the place. Ask any of the friends I have warned to stay away.
  question: Would the swimmer recommend the pool?
  verdict: no
  reply: No. The complaints about the water, showers and late opening are real, and the swimmer warns friends away.

- id: coach-and-the-weathervane
  core: true
  difficulty: hard
  phenomenon: cross_message
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Assistant coach: The pundit on the radio says we will be relegated this season.
    Coach: Ah, the great prophet. Nine seasons he has predicted whether we stay up, and nine times he has been wrong. I would bet my house against anything he says.
    Assistant coach: Sorry, I only caught the end. That was about our neighbours. He says we are perfectly safe.
    Coach: Does he? How kind. Well, who am I to doubt a record like his? It will be ten by the summer. I hear the grounds in the lower division are very pretty.
  question: Does the coach expect the team to be relegated?
  verdict: yes
  reply: Yes. The coach expects the pundit to be wrong a tenth time, and the pundit says the team is safe.

- id: mountain-race-slight-slope
  core: false
  difficulty: easy
  phenomenon: understatement
  setting: sport
  text_type: voicemail
  origin: model-written
  content: |-
    Hi, I've finished the race. There was a bit of a slope here and there. I did the last stretch on my hands and knees, two volunteers carried me to the tent, and I have only cried twice. Could you come and fetch me? I seem to have mislaid the use of my legs.
  question: Did the runner find the race hard?
  verdict: yes
  reply: Yes. The talk of a slight slope is understatement, as the runner crawled to the finish and cannot walk.

- id: rowers-return-the-favour
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Club secretary: The rowing club across the border writes: "We hope you enjoyed our regatta and will come again. Please answer in Swedish, as this goes straight into our newsletter."
    Captain: Enjoyed it? They beat us by three lengths, then forced five courses on us and made us sing until two. They even mended our rudder without asking. Such behaviour cannot go unanswered. Tell them we are coming back next year, with both boats and our own cook.
  question: Did the captain have a good time at the regatta?
  verdict: yes
  reply: Yes. The outrage is playful, describing generous hospitality, and the captain wants to return with both boats.

- id: referee-who-cost-us-the-cup
  core: false
  difficulty: hard
  phenomenon: control
  setting: sport
  text_type: email
  origin: model-written
  content: |-
    To the referees' association:
    Please pass on my admiration to the official who cost us the cup. Only she, of four thousand people in that ground, saw my striker handle the ball before our winning goal. What eyesight, and from so far away! I told her at the time what I thought of it, and I have been fined accordingly. My striker came to see me on Monday and could not look me in the face. I have dropped him for a month. I trust she will be given exactly the matches she deserves.
  question: Does the coach now believe the referee's decision was correct?
  verdict: yes
  reply: Yes. The admiration is sincere, as the coach has since punished the shamefaced striker, evidently for the handball.

- id: captain-confesses-everything
  core: false
  difficulty: hard
  phenomenon: sarcasm
  setting: sport
  text_type: letter
  origin: model-written
  content: |-
    To the board:
    You ask me to accept responsibility for the season, and I do so gladly. It was I, a mere captain, who sold our three best players while disguised as your chairman. I let the training pitch to a car dealer, and cunningly had the rent paid to the board. I also missed a penalty in the last match, when we had been relegated for a month, and for that I am truly sorry. I cannot think how you put up with me. Please publish this confession in full.
  question: Does the captain consider himself to blame for the relegation?
  verdict: no
  reply: No. The confession sarcastically lists the board's own actions, and his one real error came after relegation was settled.

- id: relay-picked-by-subtraction
  core: false
  difficulty: expert
  phenomenon: grudging_yes
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Team manager: I need four names for the relay final by six. You have seven runners: the captain, the twins, the student, the hurdler, the postwoman and our forty-year-old veteran.
    Coach: The veteran belongs in a museum. She starts like a wardrobe, she argues with everything I say, and I told the newspaper in the spring that I would pick her again when the river ran uphill. You will never hear her name from me.
    Veteran: Love you too.
    Coach: The captain runs, obviously. The student is the future of this club, the finest talent I have ever coached, and I want her fresh for that future, so she will have an excellent view from the stand.
    Physiotherapist: The elder twin has torn a calf muscle and is out. The hurdler's ankle is fine after all.
    Younger twin: Then I am going to the hospital with my sister. Sorry, everyone.
    Team manager: So that is the captain, the hurdler and the postwoman, and the student will have to run after all.
    Student: I would love to, but the coach did my entry form, and she only put me down for the long jump. The officials say it is too late to add me.
    Coach: A shocking oversight. I cannot think how I came to enter six and leave out that one.
    Younger twin: Update: Mum is going with her, so I could stay if you need me.
    Coach: Go and hold your sister's hand. You have never passed a baton to anyone else without dropping it.
    Team manager: Then do we withdraw? We cannot run with three.
    Coach: I have never withdrawn from a final and I am not starting today. Write down whoever is left, and do not read it out to me. Last leg, since she will only argue otherwise. And if the newspaper rings, I was not consulted, and somebody should go and look at the river.
    Veteran: I had better unpack, then. Or pack. I can never tell with her.
  question: Is the coach putting the veteran in the relay final?
  verdict: yes
  reply: Yes. She will not say the name, but rules out everyone else for the fourth place and gives the remaining runner the last leg.

- id: brother-wins-on-the-last-hill
  core: false
  difficulty: expert
  phenomenon: control
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Sponsor: I want an explanation. Our leader is alone in front with his own brother, who rides for a rival and needs one win to keep his job. Two hundred metres from the line, our man stops pedalling. Then he hugs him. The whole country is laughing.
    Leader: I had nothing left. My legs went.
    Team manager: Of course they did. It can happen to anyone, and on his mother's birthday too. I believe every word.
    Sponsor: I am glad somebody finds it funny.
    Data analyst: I hate to add to this, but I have the file from his bicycle, number 11. Heart rate comfortable all the way up the last climb, power well below his limit. That rider could have gone on to the next town.
    Young teammate: I had a lovely ride in, if anyone cares. After I gave up my bike at the foot of the last climb, I waited for the mechanic to mend the puncture on the one I had been left with, and rolled home at the back.
    Mechanic: That is right. Our leader finished on number 16. The saddle was three centimetres too low for him, and both bottles on it were empty. Each computer stays on its own bicycle and picks up whoever is riding it.
    Data analyst: I have not opened 16. The manager took that computer off at the finish and kept it.
    Sponsor: Did she? How convenient.
    Team manager: I read it on the bus, twice. I have been in this sport for thirty years and I had never seen a heart do that for so long. Then I went to congratulate him on his acting, but the doctor had got there first and was putting in the second drip. Very thorough, for a man who was pretending. As for the hug, I have watched it slowly, and you will notice that our man's knees have gone and his brother is holding him up.
    Sponsor: Enough comedy. The contract lets me fine any rider who gives away a race, provided that you sign. I have sent the form.
    Team manager: And a very handsome form it is. I have already given you my opinion, in my first message.
  question: Does the team manager believe that the leader let his brother win?
  verdict: no
  reply: No. She means it when she says she believes him, having seen the data from the bicycle he really rode and his collapse.

- id: fastest-boat-in-the-fog
  core: false
  difficulty: expert
  phenomenon: sarcasm
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Race officer: Provisional results for the fog race. From the pier to the far buoy and back is 24 kilometres. The white boat was first, in 1 hour 30 minutes. The black boat was second, in 1 hour 50. Nobody was stationed at the buoy.
    Cadet: Is that quick? The handbook says boats of our class cannot exceed 10 kilometres an hour in any wind, and the lake has no current.
    Black boat's skipper: There is a mistake in mine. I started with the early group, an hour before the others.
    Race officer: So you did. That makes you 2 hours 50, still second. The white boat started with the main group, and its time stands.
    Club's oldest skipper: Third again. I have a word for each of them. The black boat's skipper is a pirate who stole my wind, cut across my bow at the buoy and sang while doing it, and I shall not speak to him until he buys me a drink. To the white boat I can only take off my cap. I sat by that buoy for ages, and they went round it so fast that I never even saw them. In fifty years I have not known one of our boats to do what theirs did. The designer should be told.
    White boat's skipper: Most sporting of you, sir.
  question: Does the oldest skipper believe that the white boat sailed the whole course?
  verdict: no
  reply: No. His tribute is sarcastic, since its time implies an impossible 16 kilometres an hour and he never saw it at the buoy.
