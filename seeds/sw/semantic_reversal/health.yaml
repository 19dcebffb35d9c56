- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    Kwa mtaalamu wangu wa tiba ya viungo:
    Napenda kuwasilisha malalamiko. Kwa miaka mingi mgongo wangu mbovu ulinipa kisingizio cha kukwepa kubeba bidhaa za sokoni na kucheza harusini. Baada ya vipindi vinane na wewe maumivu yametoweka, na kisingizio changu pia. Jumamosi nililazimishwa kucheza hadi saa sita usiku. Tafadhali pokea chokoleti nilizoambatanisha kama adhabu yako.
  question: Je, mgonjwa amechukizwa na matibabu?
  echo: {yes: [amechukizwa], no: [hajachukizwa, hakuchukizwa]}
  reply: Hapana. Malalamiko hayo ni utani, kwa kuwa maumivu yamekwisha na mgonjwa anatuma chokoleti kama shukrani.
  source_hash: 530e6b715752
  text_hash: 1a7b363a1b91
- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Habari za mchana, daktari, hapa ni duka la dawa. Inapendeza kuona mwandiko unaosomeka vizuri hivi angalau mara hii. Kuna kijambo kidogo tu kuhusu cheti cha dawa cha yule mtoto mchanga: inaonekana nukta ya desimali imesogea nafasi moja kwenda kulia, jambo ambalo labda si zuri sana. Nimeifungia chupa na nimemtuma msaidizi wangu awakimbilie wazazi, isije ikawa wanayo dawa hiyo nyumbani. Nipigie ukipata nafasi. Nitakaa karibu na simu, usiku kucha ikibidi.
  question: Je, mfamasia analiona kosa hilo kuwa kubwa?
  echo: {yes: [analiona, anaona], no: [halioni, haoni]}
  reply: Ndiyo. Maneno yake mepesi yanaficha uzito wa jambo, kwa kuwa mfamasia ameifungia chupa, ametuma mtu kwa wazazi na atasubiri usiku kucha.
  source_hash: 46d22ed18f16
  text_hash: 11aef64108d1
- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Nilisafiri kwa muda wa saa tano kumwona daktari huyu maarufu wa upasuaji, na nilipata nini? Dakika kumi, viatu vyangu kutupiwa jicho na ushauri wa kununua vipana zaidi. Akili ya ajabu. Kliniki nyingine mbili zilikuwa tayari zimenipendekezea upasuaji na miezi mitatu ya kutembelea magongo, lakini huduma yote hiyo niitake ya nini? Dada yangu, aliyenipeleka kwa gari, bado anasema tuliibiwa, na atakuambia hivyo mwenyewe. Alipata muda wa kusema hivyo mara nyingi katika matembezi ya mlimani wiki iliyopita, kila niliposimama kumngoja anifikie.
  question: Je, mtoa maoni anaona ushauri wa daktari wa upasuaji ulikuwa mzuri?
  echo: {yes: [anaona, ulikuwa mzuri], no: [haoni, haukuwa mzuri]}
  reply: Ndiyo. Sifa hizo ni za dhati, kwa kuwa mtoa maoni aliepuka upasuaji na sasa anamshinda dada yake kutembea milimani.
  source_hash: de1c77f80ac3
  text_hash: ceb2d1504399
