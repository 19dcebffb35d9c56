- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Ofisi ya bandari: Kutokana na upepo mkali, kivuko chenu cha kwenda kisiwani kitaondoka Jumatano saa tano na dakika ishirini na tano asubuhi badala ya Jumatatu saa mbili na robo asubuhi.
    Ofisi ya bandari: Sahihisho: ujumbe wetu ulipaswa kusema Alhamisi saa tatu na dakika hamsini asubuhi.
    Abiria: Ubao wa gatini unasema Jumamosi saa kumi na dakika arobaini jioni. Hiyo ni safari yetu?
    Ofisi ya bandari: Hicho ni chombo kinachorudi. Hata hivyo, sahihisho letu lilikuwa sahihi nusu tu. Hatukuwa na sababu ya kugusa siku tuliyoitangaza mwanzoni kuwa siku mbadala, lakini saa iliyosahihishwa inabaki. Samahani kwa mkanganyiko.
  question: Kivuko kinaondoka kwenda kisiwani siku gani na saa ngapi?
  source_hash: 68cc990243c1
  text_hash: e3b65e5cbea1
- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Abiria wa basi la usiku la kwenda pwani: tiketi zenu zinaonyesha kituo C4, ambacho kimefungwa ili kiwekwe lami upya. Tafadhali pelekeni mizigo yenu kituo A17, ambako dereva atawasajili. Msipange foleni kwenye kituo A12, kinachohudumia basi la uwanja wa ndege, wala kwenye kituo D9, ambacho ni cha mabasi yanayowasili tu.
  question: Basi la usiku la kwenda pwani linaondokea kituo gani?
  source_hash: 663b490d061e
  text_hash: 185f2a3cf377
- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Habari nyote, hatimaye wahusika wa kibanda cha mlimani wamejibu kuhusu usiku wetu wa kulala huko, ambao nilikuwa nimeuhifadhia nafasi tarehe 14 Julai. Msimamizi anaandika: "Dhoruba iliezua sehemu ya paa letu, kwa hiyo nimehamishia kundi lenu tarehe 21 Julai. Ikiwa hilo haliwezekani, nina vitanda pia tarehe 28 Julai. Tafadhali jibu kwa Kiswidi, kwa kuwa mwenzangu ndiye anayeshughulikia nafasi na hasomi lugha nyingine yoyote." Nimewaambia kwamba ya kwanza kati ya hizo inatufaa. Nahitaji michango yenu ya pesa kufikia tarehe 30 Juni.
  question: Kundi litalala kwenye kibanda cha mlimani tarehe gani?
  source_hash: 95f8b22727e2
  text_hash: 393318adbf30
