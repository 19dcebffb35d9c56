- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Habari, tunapiga simu kutoka kliniki kuhusu nyuzi za jeraha lako. Zilipangwa kutolewa Jumanne, lakini daktari anataka jeraha lipate muda zaidi kidogo wa kupona, kwa hiyo tumekupangia Ijumaa badala yake. Hakikisha bendeji inabaki kavu, na ukumbuke kwamba simu zetu hazipokelewi Jumatano.
  question: Nyuzi zitatolewa siku gani?
  source_hash: 5f7203cd5886
  text_hash: fba11a9bd0a6
- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Hapa ni kliniki ya meno. Una miadi na mtaalamu wa usafi wa meno Jumamosi saa tatu na robo asubuhi, na ya kuziba jino Jumanne saa kumi na dakika ishirini jioni. Daktari wa meno ameitwa kwenye mafunzo, kwa hiyo kuziba jino sasa ni Jumatano saa saba na dakika arobaini mchana. Tulijaribu kupanga usafishaji mara tu baada ya hapo, saa nane na dakika ishirini na tano mchana, ili kukupunguzia safari, lakini ratiba ya mtaalamu wa usafi wa meno imejaa siku hiyo.
  question: Miadi na mtaalamu wa usafi wa meno ni siku gani ya wiki na saa ngapi?
  source_hash: efac9d815a67
  text_hash: 170d86b7f040
- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Tunapiga simu kutoka wodini, kuhusu dawa yako ya kuzuia damu kuganda. Tulikuwa tumekuambia umeze kidonge chako cha mwisho Jumatatu, ili zibaki siku tatu kamili bila kidonge kabla ya upasuaji wako wa Ijumaa. Mambo mawili yamebadilika. Upasuaji umewahishwa hadi Jumatano, na daktari wa usingizi anasema kwa matokeo ya vipimo vya figo zako, siku mbili kamili bila kidonge zitatosha. Huenda ulipata ujumbe mfupi uliosema siku nne, lakini huo ni ushauri wa dawa ambayo huitumii tena. Bila shaka, siku ya upasuaji yenyewe pia humezi kidonge. Kipimo chako cha damu bado ni Jumanne.
  question: Mgonjwa anapaswa kumeza kidonge cha mwisho kabla ya upasuaji siku gani ya wiki?
  source_hash: 7a06320b4334
  text_hash: 7191f3fc0423
