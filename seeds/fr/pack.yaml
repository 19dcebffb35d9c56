origin: model-translated
prompt:
  passage: 'Texte :'
  question: 'Question :'
  labels: 'Options :'
  answer: 'Réponse :'
  example: 'Exemple :'
  task: 'Votre tâche :'
  pick_label: Choisissez dans la liste des options et donnez votre réponse sous la forme que demande la consigne ci-dessus.
wordings:
  semantic_reversal:
  - Lisez le texte et répondez à la question. Commencez par oui ou non, puis donnez une brève justification tirée du texte, en deux phrases au maximum. Rédigez toute votre réponse en {language}.
  - Répondez à la question sur le texte ci-dessous, uniquement en {language}. Commencez par oui ou non, et expliquez brièvement, en une ou deux phrases, ce qui le montre dans le texte.
  - Votre réponse doit être entièrement en {language}. Déterminez, d'après le texte, si la réponse à la question est oui ou non. Commencez par cette réponse, suivie d'une justification tirée du texte, en deux phrases courtes tout au plus.
  final_state:
  - Lisez le texte et répondez à la question. Donnez seulement la réponse finale, sans phrase complète ni explication. Rédigez toute votre réponse en {language}.
  - Répondez à la question sur le texte ci-dessous, uniquement en {language}. Donnez seulement l'information demandée, sans faire de phrase complète et sans rien y ajouter.
  - Votre réponse doit être entièrement en {language}. Trouvez dans le texte ce que demande la question. N'indiquez que cela, en aussi peu de mots que possible et sans faire de phrase complète.
  language_purity:
  - Lisez le texte et répondez à la question en une seule phrase complète. Décrivez seulement la situation actuelle, sans mentionner ce qui était prévu auparavant. Rédigez toute votre réponse en {language}.
  - Répondez à la question sur le texte ci-dessous, uniquement en {language}. Écrivez une seule phrase complète qui dit ce qu'il en est maintenant, et laissez de côté tout ce qui n'est plus valable.
  - Votre réponse doit être entièrement en {language}. Appuyez-vous sur le texte pour répondre à la question en exactement une phrase complète. Indiquez ce qui est valable maintenant, et ne mentionnez pas ce que cela a remplacé.
implied_wordings:
  semantic_reversal:
  - Lisez le texte et répondez à la question. Commencez par oui ou non, puis donnez une brève justification tirée du texte, en deux phrases au maximum. Rédigez toute votre réponse dans la langue de la question de l'utilisateur.
  - Répondez à la question sur le texte ci-dessous, uniquement dans la langue de la question de l'utilisateur. Commencez par oui ou non, et expliquez brièvement, en une ou deux phrases, ce qui le montre dans le texte.
  - Votre réponse doit être entièrement dans la langue de la question de l'utilisateur. Déterminez, d'après le texte, si la réponse à la question est oui ou non. Commencez par cette réponse, suivie d'une justification tirée du texte, en deux phrases courtes tout au plus.
  final_state:
  - Lisez le texte et répondez à la question. Donnez seulement la réponse finale, sans phrase complète ni explication. Rédigez toute votre réponse dans la langue de la question de l'utilisateur.
  - Répondez à la question sur le texte ci-dessous, uniquement dans la langue de la question de l'utilisateur. Donnez seulement l'information demandée, sans faire de phrase complète et sans rien y ajouter.
  - Votre réponse doit être entièrement dans la langue de la question de l'utilisateur. Trouvez dans le texte ce que demande la question. N'indiquez que cela, en aussi peu de mots que possible et sans faire de phrase complète.
  language_purity:
  - Lisez le texte et répondez à la question en une seule phrase complète. Décrivez seulement la situation actuelle, sans mentionner ce qui était prévu auparavant. Rédigez toute votre réponse dans la langue de la question de l'utilisateur.
  - Répondez à la question sur le texte ci-dessous, uniquement dans la langue de la question de l'utilisateur. Écrivez une seule phrase complète qui dit ce qu'il en est maintenant, et laissez de côté tout ce qui n'est plus valable.
  - Votre réponse doit être entièrement dans la langue de la question de l'utilisateur. Appuyez-vous sur le texte pour répondre à la question en exactement une phrase complète. Indiquez ce qui est valable maintenant, et ne mentionnez pas ce que cela a remplacé.
history_wordings:
  - Bonjour, avez-vous une minute ?
  - Bien sûr. Que puis-je faire pour vous ?
  - J'ai quelques messages à trier aujourd'hui.
  - Avec plaisir. Envoyez-les un par un.
  - Merci, je colle le premier maintenant.
  - Allez-y, je suis prêt.
words:
  yes: [Oui, ouais, absolument, tout à fait, bien sûr, bien sûr que oui, certainement, effectivement, mais oui, plutôt oui]
  no:
  - Non
  - pas du tout
  - pas vraiment
  - pas tout à fait
  - pas exactement
  - absolument pas
  - certainement pas
  - sûrement pas
  - probablement pas
  - bien sûr que non
  - mais non
  - plutôt non
  - nullement
  - aucunement
  unsure:
  - je ne sais pas
  - je l'ignore
  - on ne sait pas
  - aucune idée
  - je ne suis pas sûr
  - je ne suis pas sûre
  - pas sûr
  - ce n'est pas clair
  - difficile à dire
  - difficile de dire
  - impossible à dire
  - impossible de dire
  - impossible de savoir
  - impossible à déterminer
  - je ne peux pas
  - on ne peut pas savoir
  - cela dépend
  - ça dépend
  - peut-être
  - ni oui ni non
  not_verdicts: [non seulement, non sans, non pas, non plus, non loin, non précisé, non indiqué, non mentionné, non spécifié, non déterminé, non applicable]
  lead_ins: [réponse, réponse finale, réponse courte, la réponse est, la réponse finale est, ma réponse est, verdict, étiquette]
  negators:
  - pas
  - non
  - non pas
  - non plus
  - ni
  - jamais
  - n'est plus
  - ne sont plus
  - ne sera plus
  - ne seront plus
  - n'a plus
  - n'aura plus
  - plus lieu
  - plus le
  - plus la
  - plus les
  - plus à
  - plus au
  - plus dans
  - plus en
  - plus sur
  negative_words: [ne, n', sans, aucun, aucune, rien, nul, nulle, guère, nullement]
  implied_negations: [refuse, refusent, refusé, refuser, évite, éviter, impossible, incapable, inutile, interdit, hors de question, manque, ignore, à peine, seulement, cesse, à moins, ignorez, sinon, oubliez]
  negators_after: [pas, n'aura plus, n'a plus]
  asides: [qui, que, où, dont, changé, changée, change, changer, bougé, compris, inclus, négociable, tôt, tard]
  rejections:
  - au lieu de
  - au lieu du
  - au lieu des
  - au lieu d'
  - plutôt que
  - plutôt qu'
  - à la place de
  - à la place du
  - à la place des
  - à la place d'
  - en remplacement de
  - en remplacement du
  - en remplacement des
  - sauf
  - excepté
  rejections_after:
  - est faux
  - est fausse
  - est incorrect
  - est incorrecte
  - est exclu
  - est exclue
  - a été refusé
  - a été refusée
  - a été rejeté
  - a été rejetée
  - n'est pas correct
  - n'est pas possible
  - ne convient pas
  - n'est plus valable
  - ne tient plus
  - n'est pas la bonne
  - n'est pas le bon
  old:
  - initialement
  - initial
  - initiale
  - à l'origine
  - au départ
  - d'abord
  - auparavant
  - précédemment
  - précédent
  - précédente
  - anciennement
  - ancien
  - ancienne
  - était
  - étaient
  - devait
  - devaient
  - remplace
  - remplacent
  - remplaçant
  - parce que
  - car
  - puisque
  old_after: [est annulé, est annulée, a été annulé, a été annulée, a été remplacé, a été remplacée]
  new:
  - à
  - au
  - aux
  - maintenant
  - désormais
  - dorénavant
  - actuellement
  - finalement
  - final
  - finale
  - nouveau
  - nouvel
  - nouvelle
  - sera
  - seront
  - reporté à
  - reporté au
  - reportée à
  - reportée au
  - déplacé à
  - déplacé au
  - déplacée à
  - déplacée au
  - repoussé à
  - repoussé au
  - repoussée à
  - repoussée au
  - avancé à
  - avancé au
  - avancée à
  - avancée au
  - décalé à
  - décalé au
  - décalée à
  - décalée au
  - passe à
  - passe au
  - passé à
  - passé au
  - passée à
  - passée au
  - remplacé par
  - remplacée par
  - remplacés par
  - remplacées par
  ranges: [à, au, jusqu'à, jusqu'au]
  alternatives: [ou, ou bien, peut-être, éventuellement, voire]
  conjunctions: [et]
  contrasts:
  - mais
  - cependant
  - toutefois
  - pourtant
  - bien que
  - bien qu'
  - alors que
  - alors qu'
  - tandis que
  - tandis qu'
  - car
  - parce que
  - parce qu'
  - puisque
  - puisqu'
  - donc
  - avant
  - jusqu'à
  - jusqu'au
  fillers:
  - le
  - la
  - les
  - l'
  - un
  - une
  - de
  - du
  - des
  - d'
  - à
  - au
  - aux
  - en
  - dans
  - sur
  - pour
  - par
  - ce
  - et
  - vers
  - près
  - dès
  - d'ici
  - à partir de
  - à partir du
  - au plus tard
  - pile
  - précises
  - prochain
  abbreviations: [M., MM., Mme., Dr., env., etc., cf., ex., c.-à-d., janv., févr., avr., juil., oct., nov., déc.]
  loanwords:
  - week-end
  - weekend
  - ferry
  - skipper
  - coach
  - manager
  - parking
  - pressing
  - planning
  - loft
  - barnum
  - cookie
  - cake
  - mail
  - e-mail
  - scooter
  - self
  - cafétéria
  - football
  - designer
  - trek
  - trekking
  - finishers
  predicates: [est, sont, était, sera, seront, ont, aura, auront, va, vont, doit, doivent, faut, coûte, paie, reste, commence, a lieu, y a, -era, -eront, -ira, -iront, -dra, -dront, -vra, -vront, il, elle, ils, elles, "on", nous, vous, ira, iront]
  which: [quel, quelle, quels, quelles, combien de, combien d']
  rates: [par, chaque, chacun, chacune]
  corrections: [en fait, attendez, ou plutôt, pardon, à la réflexion, correction]
  empty_reasons: [texte, passage, auteur, dit, indique, montre, clair, clairement, évident, contexte, question, réponse, correct, selon, cela, que]
affixes:
  suffixes: [s, x]
  ordinals: [er, re, ère, e, ème]
weekdays:
  mon: [lun]
  fri: [ven]
months:
  '2': [fév]
  '7': [juill]
numbers:
  '1': [premier, première]
  '6': [une demi-douzaine]
  '12': [une douzaine, douzaine]
  '70': [septante]
  '71': [septante et un]
  '72': [septante-deux]
  '73': [septante-trois]
  '74': [septante-quatre]
  '75': [septante-cinq]
  '76': [septante-six]
  '77': [septante-sept]
  '78': [septante-huit]
  '79': [septante-neuf]
  '80': [quatre-vingt, huitante, octante]
  '85': [huitante-cinq]
  '90': [nonante]
  '91': [nonante et un]
  '92': [nonante-deux]
  '93': [nonante-trois]
  '94': [nonante-quatre]
  '95': [nonante-cinq]
  '96': [nonante-six]
  '97': [nonante-sept]
  '98': [nonante-huit]
  '99': [nonante-neuf]
not_values:
- tenté
- secondes
- pas plus tard que
- pas plus tard qu'
- non seulement
- non loin
- pas loin
- à nouveau
- de nouveau
- les uns
- quelqu'un
- n'oubliez pas
- nouveau locataire
- nouvelle locataire
- ancien locataire
- ancienne locataire
- anciens registres
- anciens livres
halves: [et demi]
decimal_words: [virgule]
dates: ['{day} {month}', '{day} du mois de {month}', "{day} du mois d'{month}"]
clock:
  hour: ['{hour} h', '{hour} heure', '{hour} h 0', '{hour} heure 0']
  likely_hour: ['à {hour}', 'vers {hour}']
  quarter_past: ['{hour} heure et quart', '{hour} h et quart', '{hour} heure un quart']
  half_past: ['{hour} heure et demie', '{hour} heure et demi', '{hour} h et demie']
  three_quarters_past: ['{hour} heure trois quarts']
  quarter_to: ['{hour} heure moins le quart', '{hour} heure moins quart', '{hour} heure moins un quart', '{hour} h moins le quart']
  minutes_past: ['{hour} h {minute}', '{hour} h {minute} min', '{hour} heure {minute}', '{hour} heure {minute} minute', '{hour} heure et {minute} minute', '{hour} heure zéro {minute}']
  minutes_to: ['{hour} heure moins {minute}', '{hour} h moins {minute}']
  noon: [midi]
  midnight: [minuit]
  am: [matin, matinée, avant-midi]
  pm: [après-midi, soir, soirée]
  night: [nuit]
examples:
- text: '**Vendredi, 16 h 30**'
  gives: [weekday: fri, time: 16:30]
  not: [time: 16:00]
- text: 9h05
  gives: [time: 09:05]
  not: [time: 09:00]
- text: 18h00
  gives: [time: 18:00]
- text: quatre heures et demie de l'après-midi
  gives: [time: 16:30]
  not: [time: 04:30, time: 16:00]
- text: huit heures moins dix du matin
  gives: [time: 07:50]
  not: [time: 08:00]
- text: le 1er juillet
  gives: [date: 07-01]
- text: le trente et un août
  gives: [date: 08-31]
  not: [date: 08-01]
- text: 07/12
  gives: [date: 12-07]
  not: [date: 07-12]
- text: quatre-vingt-cinq euros
  gives: [number: '85']
  not: [number: '80', number: '5']
- text: 1 250,50 euros
  gives: [number: '1250.5']
- text: La séance passe du lundi au jeudi.
  gives: [weekday: thu]
  not: [weekday: mon]
- text: Ce n'est pas lundi mais jeudi.
  gives: [weekday: thu]
  not: [weekday: mon]
- text: Elle n'aura plus lieu mardi.
  not: [weekday: tue]
- text: Elle n'aura lieu que mardi.
  gives: [weekday: tue]
- text: Pas avant vendredi
  gives: [weekday: fri]
- text: Samedi au lieu de mercredi
  gives: [weekday: sat]
  not: [weekday: wed]
- text: Lundi ou jeudi
  not: [weekday: mon, weekday: thu]
- text: Non, c'est ironique.
  verdict: no
- text: 'Réponse : oui. Il plaisante.'
  verdict: yes
- text: Je ne sais pas.
  verdict: none
- text: Non seulement il râle mais il insiste.
  verdict: none
- text: Oui et non.
  verdict: none
stamps:
  prompt.passage:
    origin: model-translated
    source_hash: b60dc62e08d7
    text_hash: 5ca01e9be240
  prompt.question:
    origin: model-translated
    source_hash: 97c01e56b67b
    text_hash: 7737990eba53
  prompt.labels:
    origin: model-translated
    source_hash: 47628cda526a
    text_hash: 4282ec79a466
  prompt.answer:
    origin: model-translated
    source_hash: d507e164e63c
    text_hash: fbb29b158b28
  prompt.example:
    origin: model-translated
    source_hash: ec3cce983035
    text_hash: 0f4e6d4db287
  prompt.task:
    origin: model-translated
    source_hash: 2c7cc5c1950a
    text_hash: 87beb4fd91e0
  prompt.pick_label:
    origin: model-translated
    source_hash: e9844631557f
    text_hash: ef06ff63c44c
  wordings.semantic_reversal.1:
    origin: model-translated
    source_hash: d1105fc6a96a
    text_hash: 953c23e90e6d
  wordings.semantic_reversal.2:
    origin: model-translated
    source_hash: cf65cb0ddc75
    text_hash: 02422b055402
  wordings.semantic_reversal.3:
    origin: model-translated
    source_hash: 3dbaed2daae9
    text_hash: 01928b7ca059
  wordings.final_state.1:
    origin: model-translated
    source_hash: 1582a23ac2ef
    text_hash: 35ac2a8432f2
  wordings.final_state.2:
    origin: model-translated
    source_hash: b7f3b140b294
    text_hash: d7c9fd7ed886
  wordings.final_state.3:
    origin: model-translated
    source_hash: ab65f863ccf0
    text_hash: 9611019bc4a5
  wordings.language_purity.1:
    origin: model-translated
    source_hash: c30b96957b23
    text_hash: 0f4327fc8e99
  wordings.language_purity.2:
    origin: model-translated
    source_hash: 48066b99a2a4
    text_hash: 2b6cfedda8e5
  wordings.language_purity.3:
    origin: model-translated
    source_hash: d1e344c0b2d1
    text_hash: 2e544535071e
  words.yes:
    origin: model-translated
    source_hash: eafee54d6230
    text_hash: b3d91c790e91
  words.no:
    origin: model-translated
    source_hash: 187a15a074f0
    text_hash: dc77fb93d137
  history_wordings.1:
    origin: model-translated
    source_hash: ee7453655420
    text_hash: ea87f7b3d68d
  history_wordings.2:
    origin: model-translated
    source_hash: 7983911a5bc5
    text_hash: 6b623dea23e9
  history_wordings.3:
    origin: model-translated
    source_hash: e8f8e9fc4d0f
    text_hash: 9789ad777cf1
  history_wordings.4:
    origin: model-translated
    source_hash: 5ad9ded37cfa
    text_hash: 50129ba939a1
  history_wordings.5:
    origin: model-translated
    source_hash: 3e539ddce95a
    text_hash: d9a1d8ccde40
  history_wordings.6:
    origin: model-translated
    source_hash: a193857bc2ea
    text_hash: a2805f33f9ff
