- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    Ni shangazi yako tena, kuhusu picha ya familia. Sahau habari ya ufukweni, kwa sababu kiti cha magurudumu cha Babu kinazama mchangani. Kisha tulikubaliana iwe kwenye daraja, lakini limefunikwa na majukwaa ya ujenzi, kwa hiyo tutaipigia karibu na chemchemi. Mpiga picha pia ametuhamisha kutoka saa nne na nusu asubuhi hadi saa kumi na moja na robo jioni, wakati mwanga umepungua ukali. Piga pasi shati lako, na ulete kitana kwa ajili ya mapacha.
  question: Picha ya familia itapigwa wapi na saa ngapi?
  terms:
    fountain: [chemchemi, chemichemi, chemchem, kibubujiko, fonteni, kirusha maji]
    beach: [ufukweni, ufukwe, fukwe, ufuo, ufuko, fuo, pwani, kando ya bahari, baharini, bichi]
    bridge: [daraja, madaraja, kidaraja]
  reply: Picha ya familia itapigwa karibu na chemchemi saa kumi na moja na robo jioni.
  source_hash: 83cfb908fa1f
  text_hash: 28151394f081
- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Mpenzi wangu, karamu ya siku ya kuzaliwa sasa ni Jumapili, kwa sababu kaka yako lazima afanye kazi Jumamosi, siku tuliyokuwa tumeipanga. Nilikuwa nimekuahidi nyama ya kondoo, lakini muuza nyama hakuwa na yoyote ya kufaa kununuliwa, kwa hiyo nitaoka bata. Njoo na njaa, na unirudishie sufuria yangu kubwa.
  question: Ni nini kitakachookwa kwa ajili ya karamu ya siku ya kuzaliwa, na karamu ni siku gani ya wiki?
  terms:
    duck: [bata, mabata]
    lamb: [kondoo, mwanakondoo, mwana-kondoo]
  reply: Bata ataokwa kwa ajili ya karamu ya siku ya kuzaliwa itakayofanyika Jumapili.
  source_hash: 8cf97e584ea5
  text_hash: 3b4445db041a
- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Sisi binamu tulikuwa tumekubaliana kutoa kioo kwa ajili ya harusi, kwa yuro 60 kila mmoja. Kisha tukachagua kitanda cha mtoto badala yake, kwa yuro 75 kila mmoja, kwa sharti hili: ikiwa ndugu yeyote ameshanunua kitu hicho, tutatoa rafu ya vitabu na kila mmoja ataongeza yuro 10 kwenye mchango huo. Shangazi yetu aliapa kwamba hajanunua chochote, kwa hiyo nusura niagize. Kumbe alikuwa amechagua maneno yake kwa usahihi: mume wake ndiye aliyekinunua, na kimefichwa katika gereji yao, pamoja na vimiguu vyake vya kubembeleza. Alijitolea kukirudisha, lakini hatukutaka hata kusikia. Aliye mdogo kuliko wote alitaka turudie mchango wa kwanza, akashindwa kwa kura.
  question: Binamu watatoa zawadi gani, na kila mmoja atalipa kiasi gani?
  terms:
    bookcase: [rafu ya vitabu, rafu, marafu, kabati la vitabu, kabati ya vitabu, kabati, shubaka, shelfu]
    mirror: [kioo, vioo]
    cradle: [kitanda cha mtoto, kitanda, kijitanda, susu, mlezi]
  reply: Binamu watatoa rafu ya vitabu, na kila mmoja atalipa yuro 85.
  source_hash: 986a7b776083
  text_hash: 8b100476d043
