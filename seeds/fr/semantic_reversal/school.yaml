- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Vous m'avez demandé mon avis général sur votre dissertation d'histoire. Les marges sont très régulières, le titre est correctement orthographié et les pages sont solidement agrafées. Elle a aussi, sans aucun doute, la longueur demandée. J'ai longuement cherché d'autres qualités, et je peux ajouter qu'elle a été rendue à temps.
  question: Le professeur trouve-t-il la dissertation bonne ?
  reply: Non. Le professeur ne loue que des détails insignifiants, comme les marges et l'agrafage, et ne trouve rien de bon dans le contenu.
  source_hash: d9c69c14a1f5
  text_hash: c2561eca5a2a

- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Merci de m'avoir demandé de diriger votre thèse. C'est un projet passionnant, et n'importe lequel de mes collègues aurait de la chance de vous avoir. Comme vous le savez, je reçois bien plus de demandes que je ne peux en accepter, et cette année je n'avais de place que pour un seul étudiant. Le choix a été douloureux, et j'ai passé la matinée à écrire à ceux que je dois décevoir. J'ai gardé la lettre agréable pour la fin. Apportez votre bibliographie lundi ; le bureau près de la fenêtre est libre.
  question: L'étudiant devra-t-il chercher un autre directeur de thèse ?
  reply: Non. L'éloge est sincère, et le professeur a choisi cet étudiant, à qui il propose un bureau et un rendez-vous lundi.
  source_hash: 2119a9edc4a5
  text_hash: c5b4ea2acb6d
