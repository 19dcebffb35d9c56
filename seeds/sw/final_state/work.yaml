- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Wapendwa wafanyakazi wenzangu, tafadhali wasilisheni madai ya mwisho ya gharama ya mwaka huu kufikia tarehe 12 Desemba. Mwongozo wa wafanyakazi unataja tarehe 20 Desemba, lakini timu ya uhasibu inahamia programu mpya na inahitaji muda huo wa ziada. Madai yaliyoidhinishwa yatalipwa tarehe 29 Desemba kama kawaida.
  question: Madai ya gharama lazima yawasilishwe kufikia tarehe gani?
  source_hash: 881a5ea2347e
  text_hash: 7f673a7fdc55
- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    Timu ilitathmini kikao chake cha mipango cha kila wiki, ambacho kilikuwa kikifanyika Jumanne hadi majira ya kuchipua. Kisha kilijaribiwa Ijumaa, siku ambayo nusu ya wafanyakazi hufanyia kazi nyumbani, na baada ya hapo Jumatatu, siku ambayo takwimu za mauzo huwa hazijafika. Msanifu alipendekeza wajaribu Jumatano. Wengine walikuwa wamechoshwa na majaribio, na ikaazimiwa kurudia utaratibu uliokuwepo kabla ya majaribio yote mawili.
  question: Kuanzia sasa kikao cha mipango kitafanyika siku gani ya wiki?
  source_hash: 813207f52229
  text_hash: 73dca10abe57
- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Msimamizi: Zamu za usiku wiki hii ni fundi wa kuchomelea Jumatatu, seremala Alhamisi, fundi umeme Jumamosi na mwanagenzi Jumapili.
    Fundi wa kuchomelea: Mimi na seremala tumebadilishana zamu.
    Seremala: Na baada ya hapo, ile niliyopata kutoka kwake nimebadilishana na fundi umeme.
    Mwanagenzi: Nimebadilishana na fundi wa kuchomelea, nikachukua zamu aliyokuwa nayo baada ya hayo yote.
    Msimamizi: Mwanagenzi hawezi kufanya kazi usiku huo, ana masomo chuoni asubuhi inayofuata. Mabadilishano yake ni batili, mengine yanabaki.
    Fundi umeme: Basi naweza kutengua yangu pia? Ziara ya dada yangu imefutwa.
    Seremala: Samahani, nimeshanunua tiketi za tamasha la muziki.
  question: Zamu ya usiku ya seremala ni siku gani ya wiki?
  source_hash: f2bb63912c25
  text_hash: 7e785ea04104
