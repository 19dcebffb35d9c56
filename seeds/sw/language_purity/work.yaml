- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    Meneja wa ofisi alikuwa amepanga kwanza madaftari ya zamani ya hesabu yahifadhiwe katika chumba cha chini ya ardhi. Wachukuzi walipangiwa kuyabeba Jumatatu. Iliporipotiwa kwamba kuta zina unyevu, iliamuliwa yawekwe darini badala yake. Hilo lilihitaji kuazima winchi, jambo lililoahirisha kazi hadi Alhamisi. Tangu hapo mkaguzi wa majengo amegundua kwamba unyevu ulitokana na ndoo ya deki iliyomwagika, na anaonya kwamba boriti za paa hazingeweza kamwe kuhimili uzito huo. Kwa hiyo kikao kilitengua badiliko la mahali pa kuhifadhia. Pendekezo la kurejesha pia siku ya awali liliachwa, kwa kuwa wachukuzi wamechukua kazi nyingine siku hiyo.
  question: Madaftari ya hesabu yatahifadhiwa wapi, na yatahamishwa siku gani ya wiki?
  terms:
    cellar: [chumba cha chini ya ardhi, chini ya ardhi, chumba cha chini, ghala la chini, ghala ya chini, stoo ya chini, ghorofa ya chini, orofa ya chini, sakafu ya chini, sehemu ya chini, chini ya nyumba, chini ya jengo, sela, pishi, handaki, besimenti, chumba cha ardhini, ghala la ardhini]
    attic: [darini, dari, chumba cha darini, chumba cha dari, chumba cha juu, ghala la juu, stoo ya juu, ghorofa ya juu, orofa ya juu, chini ya paa, chumba cha paa, dalini, atiki, ghorofa ya dari, orofa ya dari, chumba cha juu ya dari]
  reply: Madaftari ya hesabu yatahamishiwa kwenye chumba cha chini ya ardhi siku ya Alhamisi.
  source_hash: d084ff4c9beb
  text_hash: '583703e82710'
- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    Zamu ya usiku: msambazaji ameishiwa na aproni tulizotangaza, kwa hiyo mwezi huu mtapewa glavu. Zichukueni kwenye kabati C14 mnapoingia kazini. Puuzeni bango linalowaelekeza kwenye A6, ambalo bawaba yake imeganda kwa kutu. Tieni sahihi kwenye karatasi iliyotundikwa msumarini.
  question: Wafanyakazi wa zamu ya usiku watapewa nini, na watavichukua kwenye kabati gani?
  terms:
    gloves: [glavu, glovu, glovsi, glavsi, soksi za mikono, glavu za mikono, vifuniko vya mikono, glafu]
    apron: [aproni, eproni, maaproni]
  reply: Wafanyakazi wa zamu ya usiku watapewa glavu kwenye kabati C14.
  source_hash: 2036c1a42d9a
  text_hash: 16a4dac81c00
- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Nawatumia ujumbe huu kutoka kiwanda cha kusubu cha ng'ambo, kinachotutengenezea pipa letu jipya:
    "Hatuwezi kupata chuma cha pua mlichoagiza, kwa hiyo, kama tulivyokubaliana kwa simu, tunalitengeneza kwa shaba. Litaletwa tarehe 19 Juni. Tafadhali futeni tarehe 5 Juni kwenye mkataba, kwa kuwa kazi ya kufua kwa nyundo hufanywa kwa mkono. Mtafsiri wetu pekee ameacha kazi, kwa hiyo tafadhali andikeni jibu lolote kwa Kiitaliano."
    Nimewaambia watu wa chumba cha jibini waache kona moja wazi.
  question: Pipa litatengenezwa kwa metali gani, na litaletwa tarehe gani?
  terms:
    copper: [shaba, shaba nyekundu, chuma cha shaba, kopa, nahasi]
    steel: [chuma cha pua, feleji, pua]
  reply: Pipa litatengenezwa kwa shaba na litaletwa tarehe 19 Juni.
  source_hash: 7a1029fbf0b6
  text_hash: 145dbc526ca3
