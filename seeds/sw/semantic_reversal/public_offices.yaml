- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    Baraza lilijadili kuiacha maktaba wazi nyakati za jioni. Naibu meya alisema: "Maktaba inayofungwa kabla ya mtu yeyote kurudi nyumbani kutoka kazini ina faida gani? Je, watoto wafanye kazi zao za shule chini ya taa ya barabarani? Je, kuna njia yoyote ya gharama nafuu zaidi ya kuunufaisha mji huu?"
  question: Je, naibu meya anaunga mkono maktaba kuwa wazi jioni?
  echo: {yes: [anaunga mkono, anaunga], no: [haungi mkono, haungi]}
  reply: Ndiyo. Maswali yake ni ya balagha na yote yanatetea maktaba kubaki wazi kwa muda mrefu zaidi.
  source_hash: c20535298c1a
  text_hash: 699f6a4e36bf
- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Sina budi kumpongeza karani aliyenirudishia fomu yangu ya pensheni mara tatu. Umakini ulioje. Mara ya kwanza aligundua sahihi iliyokosekana, na mara ya pili tarehe iliyokosewa. Mara ya tatu aliona kwamba nilikuwa nimeacha miaka kumi na mmoja ya kazi katika kiwanda cha vyakula vya makopo, ambayo sikujua kabisa kwamba inahesabiwa. Matokeo yake, pensheni yangu imeongezeka kwa karibu theluthi moja. Natumaini sana wakubwa wake watapata kusikia hasa jinsi anavyotumia muda wake.
  question: Je, mwandishi anamshukuru karani huyo?
  echo: {yes: [anamshukuru, anashukuru], no: [hamshukuru, hashukuru]}
  reply: Ndiyo. Pongezi hizo ni za dhati, kwa sababu ukaguzi wa karani uliongeza pensheni ya mwandishi kwa karibu theluthi moja.
  source_hash: e29a031e9e63
  text_hash: 19e9c6225f76
- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Alipoulizwa msimamo wake kuhusu daraja la waenda kwa miguu, mweka hazina alisema: "Nani anaweza kupinga daraja? Nani angewanyima watoto wetu njia salama ya kwenda shuleni? Hivyo ndivyo mwenyekiti anavyotuuliza kila mara, na kweli inagusa moyo. Naweza kuongeza maswali yangu machache? Ni mtoto yupi anayeishi ng'ambo ya mto? Je, shule haikuhamia upande huu mwaka jana? Na je, si sadfa njema kwamba jengo pekee lililoko kule ni mkahawa wa mwenyekiti?"
  question: Je, mweka hazina anaamini kwamba daraja hilo linahitajika kwa ajili ya watoto wa shule?
  echo: {yes: [anaamini], no: [haamini]}
  reply: Hapana. Ananukuu tu wito wa mwenyekiti, na maswali yake mwenyewe yanaashiria kwamba daraja lingeufaa mkahawa wa mwenyekiti pekee.
  source_hash: 83129ac3736a
  text_hash: c99120288d1a
