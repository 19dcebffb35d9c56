- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Najua nilimwahidi Babu keki ya stroberi, lakini zile za sokoni zilikuwa na ukungu, na cheri ni ghali mno. Kisha jirani akaja na mfuko wa malimau kutoka kwenye mti wake, kwa hiyo nikatia hayo badala yake. Sasa inapoa. Unaweza kuleta mishumaa?
  question: Keki ya Babu ina tunda gani?
  terms:
    strawberry: [stroberi, strobeli, stroberii, strawberi, forosadi]
    cherry: [cheri, macheri, cherii, cheli]
    lemon: [limau, malimau, limao, malimao, ndimu, limamu, lemoni, mlimau]
  source_hash: 45bad68226d2
  text_hash: db6e6628a846
- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Ni mimi, usisikilize ujumbe huu kwa spika. Skuta ya zawadi ya siku yake ya kuzaliwa haiko gereji tena, kwa sababu aliingia humo kutafuta viatu vyake vya kuteleza. Niliiteremsha kwenye chumba cha chini ya ardhi, lakini boksi likaanza kulainika kwa unyevu. Mama yako alisema nijaribu kwenye roshani, kana kwamba mtoto huwa hachungulii dirishani kamwe. Kwa hiyo nimetoka kuipandisha darini sasa hivi, na mgongo wangu unasema itabaki hukohuko.
  question: Skuta imefichwa wapi sasa?
  terms:
    garage: [gereji, karakana, banda la gari, karaji, garaji]
    cellar: [chumba cha chini ya ardhi, chini ya ardhi, chumba cha chini, ghala la chini, ghala ya chini, stoo ya chini, ghorofa ya chini, orofa ya chini, sakafu ya chini, sehemu ya chini, chini ya nyumba, chini ya jengo, sela, pishi, handaki, besimenti, chumba cha ardhini, ghala la ardhini]
    balcony: [roshani, ubaraza, baraza, kibaraza, varanda, veranda, balkoni]
    attic: [darini, dari, chumba cha darini, chumba cha dari, chumba cha juu, ghala la juu, stoo ya juu, ghorofa ya juu, orofa ya juu, chini ya paa, chumba cha paa, dalini, atiki, ghorofa ya dari, orofa ya dari, chumba cha juu ya dari]
  source_hash: 370c3586a50f
  text_hash: cb79b35d001a
- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Dada: Nafasi ya chakula cha mchana cha maadhimisho imehifadhiwa kwa tarehe 6 Juni.
    Kaka: Nitakuwa nje ya nchi wakati huo. Nimepiga simu na kuihamishia tarehe 13 Juni.
    Dada: Sikuwa nimeona hilo, nami nilipiga simu baada yako na kuihamishia tarehe 27 Juni.
    Kaka: Wamepiga simu sasa hivi, wamechanganyikiwa. Walibakiza badiliko langu, na lako wakadhani ni la sherehe ya pili. Nimewaambia wafute langu.
    Dada: Lo, balaa. Dakika moja iliyopita nimewaambia wafute langu.
    Mama: Wamefuta yote mawili, na meza hizo zimeshachukuliwa. Nimechukua meza pekee iliyobaki, ya tarehe 20 Juni, na mtu yeyote asiwapigie simu tena.
    Kaka: Tunaweza kuulizia ile siku ya awali? Safari yangu imefutwa.
    Mama: Nimetoka kusema nini?
  question: Chakula cha mchana cha maadhimisho kitakuwa tarehe gani?
  source_hash: 05483c349ab9
  text_hash: 1858e8aa3fde
