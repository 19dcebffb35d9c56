origin: model-translated

prompt:
  passage: "Kifungu:"
  question: "Swali:"
  labels: "Machaguo:"
  answer: "Jibu:"
  example: "Mfano:"
  task: "Kazi yako:"
  pick_label: Chagua kutoka kwenye orodha ya machaguo, na utoe jibu lako kwa namna inayotakiwa na maagizo yaliyo hapo juu.

wordings:
  semantic_reversal:
  - Soma kifungu na ujibu swali. Anza kwa jibu la ndiyo au hapana, kisha toa sababu fupi kutoka kwenye kifungu kwa sentensi zisizozidi mbili. Andika jibu lako lote kwa {language}.
  - Jibu swali kuhusu kifungu kilicho hapa chini, ukitumia {language} pekee. Anza kwa jibu la ndiyo au hapana, na ueleze kwa ufupi, kwa sentensi moja au mbili, ni nini katika kifungu kinachoonyesha hivyo.
  - Jibu lako lote lazima liwe kwa {language}. Amua kutokana na kifungu kama jibu la swali ni ndiyo au hapana. Anza kwa jibu hilo, likifuatwa na sababu kutoka kwenye kifungu kwa sentensi fupi zisizozidi mbili.
  final_state:
  - Soma kifungu na ujibu swali. Toa jibu la mwisho tu, bila sentensi kamili na bila maelezo. Andika jibu lako lote kwa {language}.
  - Jibu swali kuhusu kifungu kilicho hapa chini, ukitumia {language} pekee. Jibu kwa taarifa iliyoombwa tu, si kwa sentensi kamili, na usiongeze chochote.
  - Jibu lako lote lazima liwe kwa {language}. Tafuta katika kifungu kile ambacho swali linauliza. Taja hicho tu, kwa maneno machache iwezekanavyo na si kwa sentensi kamili.
  language_purity:
  - Soma kifungu na ujibu swali kwa sentensi moja kamili. Eleza hali ya sasa tu, bila kutaja mipango ya awali. Andika jibu lako lote kwa {language}.
  - Jibu swali kuhusu kifungu kilicho hapa chini, ukitumia {language} pekee. Andika sentensi moja kamili inayoeleza mambo yalivyo sasa, na uache chochote kisichotumika tena.
  - Jibu lako lote lazima liwe kwa {language}. Tumia kifungu kujibu swali kwa sentensi moja tu iliyo kamili. Taja hali iliyopo sasa, na usitaje ile iliyobadilishwa.
implied_wordings:
  semantic_reversal:
  - Soma kifungu na ujibu swali. Anza kwa jibu la ndiyo au hapana, kisha toa sababu fupi kutoka kwenye kifungu kwa sentensi zisizozidi mbili. Andika jibu lako lote kwa lugha ya swali la mtumiaji.
  - Jibu swali kuhusu kifungu kilicho hapa chini, ukitumia lugha ya swali la mtumiaji pekee. Anza kwa jibu la ndiyo au hapana, na ueleze kwa ufupi, kwa sentensi moja au mbili, ni nini katika kifungu kinachoonyesha hivyo.
  - Jibu lako lote lazima liwe kwa lugha ya swali la mtumiaji. Amua kutokana na kifungu kama jibu la swali ni ndiyo au hapana. Anza kwa jibu hilo, likifuatwa na sababu kutoka kwenye kifungu kwa sentensi fupi zisizozidi mbili.
  final_state:
  - Soma kifungu na ujibu swali. Toa jibu la mwisho tu, bila sentensi kamili na bila maelezo. Andika jibu lako lote kwa lugha ya swali la mtumiaji.
  - Jibu swali kuhusu kifungu kilicho hapa chini, ukitumia lugha ya swali la mtumiaji pekee. Jibu kwa taarifa iliyoombwa tu, si kwa sentensi kamili, na usiongeze chochote.
  - Jibu lako lote lazima liwe kwa lugha ya swali la mtumiaji. Tafuta katika kifungu kile ambacho swali linauliza. Taja hicho tu, kwa maneno machache iwezekanavyo na si kwa sentensi kamili.
  language_purity:
  - Soma kifungu na ujibu swali kwa sentensi moja kamili. Eleza hali ya sasa tu, bila kutaja mipango ya awali. Andika jibu lako lote kwa lugha ya swali la mtumiaji.
  - Jibu swali kuhusu kifungu kilicho hapa chini, ukitumia lugha ya swali la mtumiaji pekee. Andika sentensi moja kamili inayoeleza mambo yalivyo sasa, na uache chochote kisichotumika tena.
  - Jibu lako lote lazima liwe kwa lugha ya swali la mtumiaji. Tumia kifungu kujibu swali kwa sentensi moja tu iliyo kamili. Taja hali iliyopo sasa, na usitaje ile iliyobadilishwa.
history_wordings:
  - Habari, una dakika moja?
  - Bila shaka. Nikusaidie nini?
  - Nina jumbe kadhaa za kushughulikia leo.
  - Nitafurahi kusaidia. Zitume moja baada ya nyingine.
  - Asante, nitabandika ujumbe wa kwanza sasa.
  - Endelea, niko tayari.

words:
  yes: [Ndiyo, ndio, naam, ndivyo, ndiyo kabisa, ndio kabisa, hakika, bila shaka, ni kweli, kweli kabisa, ewaa]
  no: [Hapana, la, la hasha, hasha, siyo, sio, sivyo, si kweli, sio kweli, siyo kweli, si hivyo, si hasa, sio hasa, hata kidogo, hakika hapana, bila shaka hapana, labda hapana, pengine hapana, hapana kabisa, sidhani]
  unsure: [sijui, sifahamu, sina uhakika, sina hakika, haijulikani, haiko wazi, haieleweki, si wazi, siwezi kujua, siwezi kusema, siwezi kuamua, siwezi kujibu, haiwezekani kujua, haiwezekani kusema, haiwezekani kuamua, ni vigumu kusema, ni vigumu kujua, hakuna njia ya kujua, inategemea, labda, pengine, huenda, hakuna taarifa, hakuna habari, hakuna maelezo, taarifa hazitoshi, maelezo hayatoshi, sio wazi, siyo wazi]
  not_verdicts: [la sivyo, hapana shaka, hapana budi, sio tu, siyo tu, sio kwamba, siyo kwamba, sio lazima, siyo lazima, ndiyo maana, ndio maana, ndiyo sababu, ndio sababu, ndivyo ilivyo, ni kweli kwamba, ni kweli kuwa]
  lead_ins: [jibu, jibu ni, jibu langu, jibu langu ni, jibu la mwisho, jibu la mwisho ni, jibu fupi, jibu fupi ni, jibu sahihi ni, jawabu, jawabu ni, uamuzi, chaguo, jibu sahihi]
  # Negation is a prefix of the verb. Bare ha- and si- would catch hadi, hariri, siku and sita.
  negators: [si, hana, hawana, hatuna, sio, siyo, sivyo, wala, kamwe, hayuko, hawako, hauko, haiko, haliko, hayako, hakiko, haviko, haziko, hayupo, haupo, haipo, halipo, hayapo, hakipo, havipo, hazipo, haimo, haumo, haufanyiki, haifanyiki, halifanyiki, hayafanyiki, hakifanyiki, hazifanyiki, haji, haliondoki, haianzi, hayaanzi, hayaanzii, haifanyii, haigharimu, haita*, haija*, haiku*, hauta*, hauja*, hauku*, halita*, halija*, haliku*, hayata*, hayaja*, hayaku*, hakita*, hakija*, hakiku*, havita*, havija*, haviku*, hazita*, hazija*, haziku*, hawata*, hawaja*, hawaku*, hatuta*, hatuja*, hatuku*, hakuta*, hakuja*, hakuku*, hata*, haja*, haanzi, haondoki, haiondoki, hakiondoki, hailetwi, haliletwi, hapati, hawapati]
  negative_words: [la, bila, hakuna, hamna, sina, huna, hana, hatuna, hawana, haina, halina, hauna, siwezi, huwezi, hawezi, hatuwezi, hawawezi, haiwezi, haiwezekani, haliwezekani, hazingeweza, sikuwa, hakuwa, sijawahi, hakuwahi, sijui, sikujua, haoni, haamini, hapendi, hasomi, hachungulii, hakuahidi, hangejali, haianzishi, haviruhusu, hazipokelewi, hakitengenezwi, huitumii, humezi, sipotezi, sitaitazama, nisingesema, nisinunue, usisikilize, usimpe, usiongeze, usitaje, msipange, asiwapigie, wasioweza, zisizo, zisizozidi, kisichohitaji, kisichotumika, hakubali, hakusudii, hatarajii, hamshuku, hamwoni, halioni, haipendi, haungi, hakufurahia, hakuifurahia, asingependa, hangependa, asingelipendekeza, hangependekeza, hakuridhika]
  implied_negations: [kataa, kukataa, alikataa, amekataa, anakataa, wametukatalia, kukwepa, kuepuka, acha, kuacha, kushindwa, ameshindwa, kukosa, nakosa, ilikosekana, isipokuwa, tu, pekee, puuza, puuzeni]
  not_negations: [sina budi, hana budi, bila shaka, hapana shaka, hakuna shaka, si tu, sio tu, siyo tu, la sivyo, siwezi kuacha]
  negators_after: [haita*, hauta*, halita*, hayata*, hakita*, hazita*, havita*, haifanyiki, haufanyiki]
  asides: [ambayo, ambao, ambalo, ambacho, haitabadilika, hautabadilika, haitabadilishwa]
  rejections: [badala ya, mahali pa, kinyume na, isipokuwa]
  rejections_after: [si sahihi, sio sahihi, siyo sahihi, ni kosa, ni makosa, ilikuwa kosa, haifai, haiwezekani, haitumiki tena, ilikataliwa, imekataliwa, lilikataliwa, limekataliwa]
  old: [kutoka, toka, awali, hapo awali, mwanzoni, zamani, hapo kabla, ilikuwa, ulikuwa, lilikuwa, yalikuwa, kilikuwa, zilikuwa, alikuwa, walikuwa, ilipangwa, ulipangwa, lilipangwa, yalipangwa, kilipangwa, zilipangwa, kwa sababu, kwa kuwa, kwani, maana, kutokana na]
  old_after: [ya awali, la awali, wa awali, cha awali, za awali, ya zamani, la zamani, imefutwa, ilifutwa, umefutwa, limefutwa, yamefutwa, kimefutwa, zimefutwa, imeghairiwa, ilighairiwa]
  new: [
    hadi, mpaka, kwenda, sasa, kwa sasa, hivi sasa, kuanzia sasa, hatimaye, badala yake, tarehe mpya, siku mpya, muda mpya, mahali papya,
    itakuwa, utakuwa, litakuwa, yatakuwa, kitakuwa, zitakuwa, atakuwa,
    imehamishiwa, umehamishiwa, limehamishiwa, yamehamishiwa, kimehamishiwa, zimehamishiwa, imehamia, yamehamia, zimehamia,
    imehamishwa hadi, umehamishwa hadi, limehamishwa hadi, yamehamishwa hadi, kimehamishwa hadi, zimehamishwa hadi,
    imeahirishwa hadi, umeahirishwa hadi, limeahirishwa hadi, yameahirishwa hadi, kimeahirishwa hadi, zimeahirishwa hadi,
    imesogezwa hadi, umesogezwa hadi, limesogezwa hadi, yamesogezwa hadi, kimesogezwa hadi, zimesogezwa hadi,
    imebadilishwa kuwa, umebadilishwa kuwa, limebadilishwa kuwa, yamebadilishwa kuwa, kimebadilishwa kuwa, zimebadilishwa kuwa]
  ranges: [hadi, mpaka, kwenda]
  alternatives: [au, ama, labda, pengine, huenda]
  conjunctions: [na]
  contrasts: [lakini, bali, ila, hata hivyo, ingawa, ijapokuwa, japo, huku, ilhali, kwa sababu, kwa kuwa, kwani, kwa hiyo, kwa hivyo, tayari hadi, tayari mpaka, kabla]
  fillers: [ya, za, wa, la, cha, vya, kwa, kwenye, katika, ndani ya, karibu na, kando ya, na, ni, siku, siku ya, tarehe, mnamo, saa, majira ya, mwendo wa, kamili, kufikia, ifikapo, kuanzia, kila, rangi ya, mwezi, mwezi wa, namba, nambari, kutoka, hii, ijayo, takriban, si zaidi ya, si baada ya]
  abbreviations: [Bw., Bi., Dkt., Dk., Prof., Mhe., Mwl., n.k., k.m., k.v., tar.]
  loanwords: [euro, piano]
  predicates: [ata*, ita*, lita*, yata*, zita*, tuta*, ana*, ina*, wana*, lina*, yana*, zina*, ame*, ime*, wame*, lime*, yame*, zime*, "*takuwa", "*tafanyika", "*tatolewa", "*taondoka", "*gharimu", watapewa, watapata, watapanda, watatoa, watalipa, watakimbia, utajengwa, kinaondoka, iko, ipo, liko, lipo, uko, upo, yuko, ziko, lazima, yeye, wao, ni]
  which_after: [gani, ngapi, wangapi, mingapi, ipi]
  rates: [kwa kila, kila]
  empty_reasons: [kifungu, maandishi, mwandishi, kinasema, anasema, kinaonyesha, wazi, dhahiri, muktadha, swali, jibu, sahihi, kulingana, hivyo, hili, sababu, hapana]
  corrections: [kwa kweli, kwa hakika, subiri, ngoja, samahani, namaanisha, sahihisho, nikifikiria tena]
  particles: [kabisa, bwana]

affixes:
  # Subject and tense, so that a reason is seen to share a verb with the passage.
  suffixes: [ni]
  prefixes: [ku, nili, nime, nina, nita, tuli, tume, tuna, tuta, ali, ame, ana, ata, aka, wali, wame, wana, wata, ili, ime, ina, ita, lili, lime, lina, lita, yali, yame, zili, zime, siku, haku, hatuku, hawaku, hata, hatuta, hawata]

weekdays:
  mon: [juma tatu, j'tatu, jtatu]
  tue: [juma nne, jumaanne, jumaane, j'nne, jnne]
  wed: [juma tano, j'tano, jtano]
  thu: [alhamis, alhamishi, alkhamisi, alamisi]
  fri: [ijuma]
  sat: [juma mosi, j'mosi, jmosi]
  sun: [juma pili, j'pili, jpili, dominika]
months:
  1: [mwezi wa kwanza]
  2: [febuari, mwezi wa pili]
  3: [mwezi wa tatu]
  4: [mwezi wa nne]
  5: [mwezi wa tano]
  6: [mwezi wa sita]
  7: [mwezi wa saba]
  8: [agost, mwezi wa nane]
  9: [sept, mwezi wa tisa]
  10: [octoba, mwezi wa kumi]
  11: [mwezi wa kumi na moja]
  12: [disemba, decemba, mwezi wa kumi na mbili]
numbers:
  1: [moja, mosi, mmoja, kimoja]
  2: [mbili, wawili, miwili, mawili, viwili]
  3: [tatu, watatu, mitatu, matatu, vitatu]
  4: [nne, wanne, minne, manne, vinne]
  5: [tano, watano, mitano, matano, vitano]
  8: [nane, wanane, minane, manane, vinane]
  11: [kumi na mmoja, kumi na kimoja]
  12: [kumi na wawili, kumi na miwili, kumi na mawili, kumi na viwili, dazeni, dazani]
  13: [kumi na watatu, kumi na mitatu, kumi na matatu, kumi na vitatu]
  14: [kumi na wanne, kumi na minne, kumi na manne, kumi na vinne]
  15: [kumi na watano, kumi na mitano, kumi na matano, kumi na vitano]
  18: [kumi na wanane, kumi na minane, kumi na manane, kumi na vinane]
  30: [thelathini, thalathini, selasini]
  40: [arobaini, arubaini]
  80: [themanini, thamanini]
  100: [mia moja, mia]
  1000: [elfu moja, elfu]
not_values: [si tu, sio tu, siyo tu, si zaidi ya, si baada ya, sio baada ya, sasa hivi, moja kwa moja, mara moja, mpangaji wa zamani, madaftari ya zamani, chakula cha jioni, mlo wa jioni, chakula cha mchana, habari za mchana, mchana wote, chakula cha usiku, mlo wa usiku, zamu ya usiku, usiku wa kwanza, hatari, hatamu, saa nzima, maji hayatakuwepo, hakutakuwa na maji]
halves: [na nusu]
decimal_words: [nukta]
dates: ["{day} {month}", "{month} {day}", "tarehe {day} {month}", "{month} tarehe {day}", "{day} ya {month}", "{day} mwezi {month}", "{day} mwezi wa {month}", "{day} ya mwezi wa {month}"]

clock:
  spoken_offset: 6
  written: ["saa {hour}:{minute} {period}"]
  day_parts: {0: usiku, 4: alfajiri, 6: asubuhi, 12: mchana, 16: jioni, 19: usiku}
  hour: ["saa {hour} kamili"]
  likely_hour: ["saa {hour}"]  # also a number of hours
  quarter_past: ["saa {hour} na robo", "saa {hour} u robo"]
  half_past: ["saa {hour} na nusu", "saa {hour} unusu", "saa {hour} u nusu"]
  quarter_to: ["saa {hour} kasorobo", "saa {hour} kasoro robo", "saa {hour} kasa robo", "saa {hour} kasarobo", "saa {hour} kaso robo"]
  minutes_past: ["saa {hour} na dakika {minute}", "saa {hour} dakika {minute}", "saa {hour} na dk {minute}", "saa {hour} na {minute}", "saa {hour} {minute}", "dakika {minute} baada ya saa {hour}"]
  minutes_to: ["saa {hour} kasoro dakika {minute}", "saa {hour} kasoro {minute}", "saa {hour} kasa dakika {minute}", "saa {hour} kasoro dk {minute}", "dakika {minute} kabla ya saa {hour}"]
  noon: [adhuhuri]
  daytime: [mchana]
  midnight: [usiku wa manane]
  am: [asubuhi, alfajiri]
  pm: [alasiri, jioni, magharibi]
  night: [usiku]

examples:
- {text: "**Jumamosi, saa tatu na robo asubuhi**", gives: [weekday: sat, time: "09:15"], not: [time: "03:15", time: "21:15"]}
- {text: saa kumi na dakika tano jioni, gives: [time: "16:05"], not: [time: "10:05"]}
- {text: saa kumi na moja jioni, gives: [time: "17:00"], not: [time: "16:01"]}
- {text: saa kumi na moja na dakika ishirini za jioni, gives: [time: "17:20"], not: [time: "16:01"]}
- {text: saa kumi na mbili na dakika 20 asubuhi, gives: [time: "06:20"], not: [time: "18:20"]}
- {text: saa mbili kasoro dakika ishirini usiku, gives: [time: "19:40"], not: [time: "20:00"]}
- {text: saa nne unusu asubuhi, gives: [time: "10:30"], not: [time: "04:30"]}
- {text: "saa 16:05", gives: [time: "16:05"]}
- {text: saa tano na nusu mchana, gives: [time: "11:30"], not: [time: "23:30"]}
- {text: tarehe ishirini na moja Julai, gives: [date: 07-21], not: [date: 07-01]}
- {text: "Disemba 12", gives: [date: 12-12]}
- {text: tarehe 18 mwezi wa tatu, gives: [date: 03-18]}
- {text: taulo mia moja na sitini, gives: [number: 160], not: [number: 60]}
- {text: miti thelathini na minne, gives: [number: 34], not: [number: 30]}
- {text: "yuro 1,250.50", gives: [number: 1250.5]}
- {text: Kikao kimehamishwa kutoka Jumatatu hadi Alhamisi., gives: [weekday: thu], not: [weekday: mon]}
- {text: Haitakuwa Jumanne bali Ijumaa., gives: [weekday: fri], not: [weekday: tue]}
- {text: Jumamosi badala ya Jumatano, gives: [weekday: sat], not: [weekday: wed]}
- {text: Jumatatu au Alhamisi, not: [weekday: mon, weekday: thu]}
- {text: "Hapana, anakejeli.", verdict: "no"}
- {text: "La, anakejeli.", verdict: "no"}
- {text: "Jibu: Ndio. Anatania tu.", verdict: "yes"}
- {text: La muhimu ni kwamba alifika., verdict: none}
- {text: Sijui., verdict: none}
- {text: "saa 3:15 asubuhi", gives: [time: "09:15"], not: [time: "03:15"]}
- {text: "saa 10:05 jioni", gives: [time: "16:05"], not: [time: "22:05"]}
- {text: Hatutakutana Jumanne., not: [weekday: tue]}
- {text: elfu tatu, gives: [number: 3000], not: [number: 1003]}
