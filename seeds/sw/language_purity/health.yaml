- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Habari, hapa ni mapokezi ya tiba ya viungo. Nyonga yako inapona vizuri kiasi kwamba tutakuazima fimbo badala ya magongo tuliyozungumzia. Unaweza kuja kuichukua Jumanne. Najua tulisema Ijumaa, lakini siku hiyo stoo itafungwa ili ipakwe rangi.
  question: Mgonjwa ataazima nini, na anaweza kukichukua siku gani ya wiki?
  terms:
    cane: [fimbo, bakora, mkongojo, mkwaju, kijiti cha kutembelea, kijiti cha kutembea, vifimbo, kifimbo]
    crutches: [magongo, gongo]
  reply: Mgonjwa ataazima fimbo na anaweza kuichukua Jumanne.
  source_hash: a15d8c6f39a6
  text_hash: 9dd696200c62
- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Mpendwa mgonjwa, baada ya kuona picha za vipimo vyako, daktari atakufanyia upasuaji wa bega na ameachana na mpango wa kukufanyia upasuaji wa goti. Upasuaji umehamishwa kutoka Jumatatu hadi Jumatano. Uliuliza kama unaweza kufanyika Alhamisi, ili binti yako akulete kwa gari; kwa bahati mbaya ratiba ya chumba cha upasuaji imejaa siku hiyo. Tutafurahi kukupangia usafiri wa kurudi nyumbani.
  question: Ni sehemu gani ya mwili itakayofanyiwa upasuaji, na siku gani ya wiki?
  terms:
    shoulder: [bega, mabega]
    knee: [goti, magoti]
  reply: Bega la mgonjwa litafanyiwa upasuaji siku ya Jumatano.
  source_hash: 993e1c3091df
  text_hash: 37d628fc64b0
- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    Watu wa jikoni, ni kuhusu milo ya jioni ya leo. Kitanda cha dirishani kiliandikiwa samaki saa kumi na mbili na nusu jioni. Mama wa kitanda cha mlangoni aliandikiwa wali. Sinia lake lilipangwa kupelekwa saa kumi na moja na dakika ishirini jioni. Kisha nikawaomba mpeleke dengu kwenye kitanda cha dirishani saa moja na dakika kumi usiku. Futeni hilo, kwa kuwa nilikuwa nasoma chati ya wiki iliyopita. Habari yenyewe ni kwamba akina mama hao wawili wamebadilishana vitanda, na yule aliye dirishani sasa amehamishiwa hapo kwa ajili ya mwanga. Milo na saa zake humfuata mgonjwa, si kitanda. Aliomba apewe muda wa baadaye wa kula wa jirani yake, lakini vidonge vyake haviruhusu.
  question: Mgonjwa aliye dirishani sasa atakula nini kwa mlo wa jioni, na saa ngapi?
  terms:
    rice: [wali, mchele, ubwabwa, pilau, mpunga]
    fish: [samaki]
    lentils: [dengu, adesi, kamande]
  reply: Mgonjwa aliye dirishani sasa atakula wali saa kumi na moja na dakika ishirini jioni.
  source_hash: 74ee853f086c
  text_hash: c913d8d53fb1
