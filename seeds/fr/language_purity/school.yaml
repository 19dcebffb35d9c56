- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Chers parents, la mascotte de notre classe sera une tortue. Les enfants avaient voté pour un lapin, mais il s'avère que les poils font éternuer plusieurs d'entre eux. L'éleveur était attendu mercredi, mais il a demandé à venir plutôt lundi, et nous avons accepté. Vos feuilles de salade en trop seront les bienvenues.
  question: Quel animal la classe va-t-elle accueillir, et quel jour de la semaine l'éleveur vient-il ?
  terms:
    tortoise: [tortue]
    rabbit: [lapin, lapine, lapereau, lièvre]
  reply: La classe va accueillir une tortue, et l'éleveur vient lundi.
  source_hash: 7bd27fc9416b
  text_hash: 424277f153a3

- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Cher parent, votre fils avait d'abord reçu le rôle du loup dans notre spectacle de printemps, mais les grognements lui faisaient mal à la gorge. Il a pris avec joie le rôle du hibou. Entre les deux, il a passé une semaine en grenouille, alors merci d'arrêter de coudre quoi que ce soit de vert. Il nous faut son costume pour le 16 avril, et non le 22 avril comme l'indiquait la dernière lettre, car le photographe vient plus tôt.
  question: Quel animal le garçon jouera-t-il, et pour quelle date faut-il son costume ?
  terms:
    owl: [hibou, chouette]
    wolf: [loup]
    frog: [grenouille, crapaud]
  reply: Le garçon jouera le hibou, et il faut son costume pour le 16 avril.
  source_hash: 9e7699c36fc5
  text_hash: 5fe6ff6bafd5

- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    La classe avait prévu de construire un volcan pour l'exposition et de le rendre le 3 décembre. Lors d'un nouveau vote, qui devait faire foi, un moulin à vent l'a emporté d'une seule voix sur un sous-marin. Le secrétaire a ensuite trouvé trois bulletins non comptés, tous pour le perdant, et a inversé le résultat. L'enseignante en a invalidé deux, qui étaient des doublons, et a rappelé à tous qu'en cas d'égalité, c'est la maquette la moins chère qui gagne, à savoir celle qui n'a pas besoin de bassin d'eau. Elle a prolongé le délai jusqu'au 7 décembre. Le 15 décembre qu'elle a ensuite écrit au tableau était une étourderie, et elle l'a effacé.
  question: Quelle maquette la classe construira-t-elle, et à quelle date doit-elle la rendre ?
  terms:
    windmill: [moulin à vent, moulin, éolienne]
    volcano: [volcan]
    submarine: [sous-marin, submersible]
  reply: La classe construira un moulin à vent, à rendre le 7 décembre.
  source_hash: 458e173b148a
  text_hash: 2ef6dba55387
