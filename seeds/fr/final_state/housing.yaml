- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    L'eau sera coupée dans tout l'immeuble lundi, pendant le remplacement de la vanne principale. Notre précédent avis indiquait jeudi, mais la fuite s'est aggravée et le plombier ne veut pas attendre. Merci de remplir quelques bouteilles dimanche soir. Les escaliers seront lavés mercredi, comme d'habitude.
  question: Quel jour de la semaine l'eau sera-t-elle coupée ?
  source_hash: eb62cb24b81f
  text_hash: 3dafdc275b40

- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Cher locataire, lorsque vous avez donné votre préavis, nous sommes convenus que vous rendriez les clés le 31 août. Vous avez depuis demandé à rester jusqu'au 15 septembre ou, à défaut, jusqu'au 6 septembre. J'ai soumis ces deux demandes au propriétaire, qui comprend votre situation, mais a déjà signé avec une famille arrivant le 3 septembre et ne peut accéder ni à l'une ni à l'autre. Votre dépôt de garantie vous sera restitué d'ici au 20 septembre.
  question: À quelle date le locataire doit-il rendre les clés ?
  source_hash: 577a443488d4
  text_hash: 7cce7b42725b

- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    Le fonds couvre un seul chantier cette année. Les membres avaient précédemment choisi le toit. Une motion visant à refaire plutôt les fenêtres a été adoptée par cinq voix contre quatre. Un amendement en faveur de la chaudière a été retiré. Le trésorier a alors fait remarquer que l'un des partisans de la motion était locataire, et que seuls les propriétaires peuvent voter. Cette voix a été annulée. Selon le règlement, une motion est rejetée en cas d'égalité, et selon la résolution de la dernière réunion, si le choix antérieur est maintenu mais qu'aucun entrepreneur n'a encore remis de devis pour celui-ci, l'argent va à l'ascenseur. Le secrétaire a indiqué qu'aucun devis, quel qu'il soit, n'était arrivé.
  question: À quoi le fonds sera-t-il consacré cette année ?
  terms:
    roof: [toit, toiture]
    windows: [fenêtres, fenêtre, vitre, vitrage]
    boiler: [chaudière, chauffage, chauffe-eau, fournaise]
    lift: [ascenseur, élévateur]
  source_hash: 7f095a8168d0
  text_hash: ac0ecab54e27
