- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Habari mbaya, wanatimu: taa za uwanja zimeharibika, kwa hiyo hatuwezi kabisa kufanya mazoezi Alhamisi saa mbili kasorobo usiku. Mtunza uwanja ametupatia nafasi wakati kuna mwanga wa jua, na tutakuwa kwenye uwanja uleule Jumapili saa nne na nusu asubuhi. Leteni jezi zote mbili na maji ya kutosha.
  question: Timu itafanya mazoezi siku gani ya wiki na saa ngapi?
  source_hash: 5a0a49f2b09d
  text_hash: 29b0e0d4ecfe
- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    Mbio za klabu za majira ya kupukutika zilipangwa kufanyika ufukweni, mradi walinzi wa pwani waidhinishe njia. Ikishindikana, zingehamia msituni, au kwenye uwanja wa michezo iwapo askari wa hifadhi nao wangepinga. Walinzi wa pwani sasa wametukatalia, huku askari wa hifadhi wakiwa wametuandikia kututakia mbio njema. Mandari itakayofuata itakuwa kando ya ziwa kwa vyovyote vile.
  question: Mbio za majira ya kupukutika zitafanyika wapi?
  terms:
    beach: [ufukweni, ufukwe, fukwe, ufuo, ufuko, fuo, pwani, kando ya bahari, baharini, bichi]
    forest: [msituni, msitu, misitu, mwitu, pori, kichaka]
    stadium: [uwanja wa michezo, uwanja, kiwanja, uga, stediamu]
    lake: [ziwa, ziwani]
  source_hash: 87bf6264b6d8
  text_hash: 40c7de828028
- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Wakimbiaji wa mbio za kupokezana vijiti, ratiba inaonyesha fainali yenu ni saa tisa na dakika ishirini alasiri, na daima huwa dakika ishirini na tano baada ya mbio za kuruka viunzi kuanza. Mbio za viunzi zilicheleweshwa kwa nusu saa kwa sababu ya mvua, kisha mtangazaji akasema zitachelewa kwa dakika arobaini nyingine. Amejisahihisha sasa hivi: ucheleweshaji wa ziada ni dakika kumi na tano, na zile arobaini zilikuwa za mchezo wa kuruka mbali, ambao sasa ni saa kumi na nusu jioni. Nilimwomba mwamuzi atusubirishe hadi saa kumi na moja jioni ili mrukaji wetu aweze kukimbia, lakini niligonga mwamba. Tukutane kwenye hema saa tisa na dakika kumi alasiri.
  question: Fainali ya mbio za kupokezana vijiti itaanza saa ngapi?
  source_hash: 88f747ab11aa
  text_hash: aea8a815e0f4
