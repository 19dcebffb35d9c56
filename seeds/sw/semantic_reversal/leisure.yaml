- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Asante kwa kulipatia jarida letu nafasi ya kusoma mashairi yako. Yalipokezanwa ofisi nzima, na lile la kivuko lilitugusa sote. Kazi ya ubora huu inastahili mchapishaji mwenye nafasi kubwa kuliko tuliyo nayo, na tuna hakika utampata hivi karibuni. Tunakurudishia mswada pamoja na pongezi zetu.
  question: Je, jarida litayachapisha mashairi hayo?
  echo: {yes: [litayachapisha, litachapisha], no: [halitayachapisha, halitachapisha]}
  reply: Hapana. Licha ya sifa hizo, linarudisha mswada na kupendekeza atafutwe mchapishaji mwingine.
  source_hash: 9b628230065b
  text_hash: 90a0c5ef7611
- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    Bendi ya matarumbeta, ifanye mazoezi katika ghala langu? Hilo ndilo wazo baya kuliko yote niliyosikia mwaka huu. Kuku wataacha kutaga, na mimi nilikuja kijijini kutafuta utulivu. Nilimwambia kiongozi wenu hivyohivyo, na mke wangu anakubaliana nami. Swichi ya taa iko nyuma ya nyasi kavu, ufunguo uko chini ya ndoo ya buluu, na yeyote atakayekuwa bado anapuliza baada ya saa nne usiku atanitambua.
  question: Je, bendi italazimika kutafuta mahali pengine pa kufanyia mazoezi?
  echo: {yes: [italazimika], no: [haitalazimika]}
  reply: Hapana. Mkulima analalamika lakini anaiambia bendi ufunguo ulipo na wakati wa kuacha kupiga muziki.
  source_hash: a4d764a216d2
  text_hash: e3a8d5377918
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Katibu wa klabu: Tumepokea malalamiko kwamba yule msichana mpya ni hodari mno kwa kundi la jioni. Nimhamishie kundi la mwisho wa wiki?
    Mwanachama mzee kuliko wote: Hodari mno? Yule ni balaa. Miaka ishirini bila kushindwa, na sasa kila wiki nashindwa na mtoto mwenye pipi ya kijiti. Nakosa usingizi kwa kuwaza hilo. Nimelazimika kufungua vitabu ambavyo sikuwa nimevigusa tangu ujana wangu, na mke wangu anasema nimeanza tena kupiga mluzi. Kihamishe tu kijinyama hicho, na unijulishe kundi la mwisho wa wiki linaanza saa ngapi, ili nibadilishe zamu zangu za kazi.
  question: Je, mwanachama mzee kuliko wote anataka kuacha kucheza dhidi ya msichana huyo?
  echo: {yes: [anataka], no: [hataki]}
  reply: Hapana. Malalamiko yake ni ya upendo, na yuko tayari kubadilisha zamu zake ili amfuate katika kundi la mwisho wa wiki.
  source_hash: 6f0ec519d29d
  text_hash: c9bec359afdc
