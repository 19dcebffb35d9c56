- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Note maximale pour le car de nuit. Je n'avais payé qu'un siège, et pourtant le toit m'a offert une douche froide, et la radio du chauffeur a veillé à ce que je ne perde pas une minute à dormir. Ma valise a même eu droit à ses propres vacances dans une autre ville. Quelle générosité.
  question: Le passager a-t-il apprécié le voyage ?
  reply: Non. L'éloge est sarcastique, car le toit fuyait, la radio empêchait de dormir et la valise s'est égarée.
  source_hash: 7ce3e4d0765a
  text_hash: a807bb28a0b2

- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Eh bien, quel accueil. Nous sommes arrivés avec quatre heures de retard et trempés jusqu'aux os, et la propriétaire est sortie de son lit, a réchauffé de la soupe et a fait sécher nos bottes près du poêle. Elle a refusé de nous faire payer quoi que ce soit pour cela. Incroyable. Nous avons réservé la même chambre pour le printemps.
  question: Les clients sont-ils contents de la maison d'hôtes ?
  reply: Oui. L'éloge est sincère, puisque la propriétaire s'est gentiment occupée d'eux et qu'ils ont réservé de nouveau.
  source_hash: cb6ed836c786
  text_hash: 07be95aa0ad0

- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Eh bien, cousin, après toi et tes vacances en voilier, plus aucun voyage ne sera pareil pour moi. Je ne regarderai plus jamais la mer de la même façon. J'ai à peine dormi, j'en ai oublié les repas, et une semaine plus tard je sens encore le pont bouger. Le médecin dit que cela passera dès que j'arriverai à garder ce que je mange. Ton chef de bord m'a envoyé les dates de l'an prochain, et je lui ai demandé de me retirer de sa liste.
  question: La personne qui écrit aimerait-elle repartir en vacances en voilier ?
  reply: Non. Elle a vraiment eu le mal de mer et a demandé à être retirée de la liste du chef de bord.
  source_hash: f0671b2a9485
  text_hash: fd1984d38952
