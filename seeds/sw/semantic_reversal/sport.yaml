- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Nahodha: Utatudakia tena msimu ujao?
    Mlinda mlango: Matope tena, michubuko tena, asubuhi nyingine za kuganda kwa baridi nyuma ya mabeki wale wabovu? Afadhali nile glavu zangu.
    Nahodha: Unasema hivyo kila mwaka, halafu unakuwa wa kwanza kufika.
    Mlinda mlango: Kweli, na sijawahi kuweza kuwakatalia ninyi. Haya, sawa, niandikishe kwenye chakula cha jioni cha timu. Hata hivyo glavu zimesalimika: niliziuza pamoja na viatu vyangu vya mpira, na nimepata kazi inayoangukia kila siku ya mechi. Kuweni wapole kwa yeyote atakayepewa jezi yangu.
  question: Je, mlinda mlango anakusudia kuichezea timu msimu ujao?
  echo: {yes: [anakusudia], no: [hakusudii]}
  reply: Hapana. Safari hii anakataa kwa kweli, kwa kuwa mlinda mlango ameuza vifaa vyake na atakuwa kazini kila siku ya mechi.
  source_hash: 42ce412967f8
  text_hash: 02bf70404d10
- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Bwawa hili la kuogelea limeharibu asubuhi zangu, na lawama zote nawapa wafanyakazi. Maji yametibuka, mabafu yanatoa maji baridi, na milango inachelewa kufunguliwa kwa nusu saa, kwa hiyo kila mara naachwa na basi langu. Siwezi kuacha kuzungumzia mahali hapa. Muulize yeyote kati ya marafiki niliowaonya wakae mbali napo.
  question: Je, mwogeleaji angelipendekeza bwawa hilo?
  echo: {yes: [angelipendekeza, angependekeza], no: [asingelipendekeza, asingependekeza, hangelipendekeza, hangependekeza]}
  reply: Hapana. Malalamiko kuhusu maji, mabafu na kuchelewa kufungua ni ya kweli, na mwogeleaji anawaonya marafiki wakae mbali.
  source_hash: 38e916dbe68d
  text_hash: 94da4d4d9238
- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Kocha msaidizi: Mchambuzi wa redioni anasema tutashuka daraja msimu huu.
    Kocha: Aa, yule nabii mkuu. Kwa misimu tisa ametabiri kama tutabaki kwenye ligi, na mara tisa amekosea. Ningeweka nyumba yangu dau dhidi ya lolote asemalo.
    Kocha msaidizi: Samahani, nilisikia sehemu ya mwisho tu. Hayo yaliwahusu majirani zetu. Anasema sisi tuko salama kabisa.
    Kocha: Anasema hivyo? Wema ulioje. Basi, mimi ni nani hata nitilie shaka rekodi kama yake? Zitakuwa kumi kufikia majira ya joto. Nasikia viwanja vya daraja la chini vinapendeza sana.
  question: Je, kocha anatarajia timu ishuke daraja?
  echo: {yes: [anatarajia], no: [hatarajii]}
  reply: Ndiyo. Kocha anatarajia mchambuzi akosee kwa mara ya kumi, na mchambuzi anasema timu iko salama.
  source_hash: a3e0890d31b7
  text_hash: 09f8b2d5e9bc
