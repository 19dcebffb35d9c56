- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Mpendwa mwenye nyumba,
    Asante sana kwa kutuma wanaume wenye nyundo alfajiri katika siku yangu ya mapumziko. Kuamshwa kulioje. Nilikuwa nimekusihi uwalete mapema kadiri uwezavyo, kwa kuwa dhoruba ilikuwa inakaribia, nao walimaliza na kufagia ngazi kabla ya tone la kwanza kudondoka. Mvua ilimwagika usiku kucha na ndoo zangu zilibaki kabatini. Nitalikumbuka hili bila shaka wakati wa kuongeza mkataba wa upangaji ukifika.
  question: Je, mpangaji ameridhika na jinsi ukarabati ulivyoshughulikiwa?
  echo: {yes: [ameridhika, aliridhika], no: [hajaridhika, hakuridhika]}
  reply: Ndiyo. Shukrani hizo ni za dhati, kwa sababu mpangaji aliomba mafundi waje mapema na ukarabati ulizuia mvua kuingia.
  source_hash: cf55064adbf9
  text_hash: 1164b34e0159
- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Mpangaji wa ghorofa ya pili: Wakala ameahidi kwamba mfumo wa kupasha joto utakuwa umetengenezwa kufikia majira ya baridi. Alionekana kusema kwa dhati kabisa. Unafikiri itatokea?
    Mpangaji wa ghorofa ya tano: Nina imani naye kabisa. Ni jambo la uhakika sawasawa na ile lifti mpya.
    Mpangaji wa ghorofa ya pili: Mimi nimehamia mwezi uliopita tu. Hiyo aliiahidi lini?
    Mpangaji wa ghorofa ya tano: Nilipokuwa na mimba ya mwanangu. Siku hizi ananipandishia mizigo ya sokoni kwa ngazi.
  question: Je, mpangaji wa ghorofa ya tano anaamini kwamba mfumo wa kupasha joto utakuwa umetengenezwa kufikia majira ya baridi?
  echo: {yes: [anaamini], no: [haamini]}
  reply: Hapana. Mpangaji analinganisha jambo hilo na lifti iliyoahidiwa miaka mingi iliyopita na haikuwekwa kamwe.
  source_hash: e0b3519639c1
  text_hash: a6781e856ab8
- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Ulitaka kujua Baba aliuonaje ukuta uliojenga, na kama una sababu ya kuudhika. Kumbuka kwamba alikuwa mwashi kwa miaka arobaini, na kwamba kanisa kuu alisema ni "nadhifu kiasi". Kazi asiyoipenda siku zote husema ni "nzuri sana", kisha huzungumzia hali ya hewa. Basi, aliupitia ukuta wako mara mbili na pimamaji yake, polepole sana, akasema, "Nimewahi kuona kazi mbaya kuliko hii." Nikamuuliza kama ni nzuri sana. "Nisingesema hivyo," akajibu, kisha akauliza ni nani aliyekufundisha.
  question: Je, baba anaukubali sana ukuta huo?
  echo: {yes: [anaukubali, anaukubali sana], no: [haukubali]}
  reply: Ndiyo. Kutoka kwake, kauli ya shingo upande ni sifa kubwa, na alikataa kutumia maneno anayotumia kwa kazi asiyoipenda.
  source_hash: 42576aa94a85
  text_hash: 20a18adf20dc
