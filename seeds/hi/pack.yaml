origin: model-translated
prompt:
  passage: 'गद्यांश:'
  question: 'प्रश्न:'
  labels: 'लेबल:'
  answer: 'उत्तर:'
  example: 'उदाहरण:'
  task: 'आपका कार्य:'
  pick_label: अपना उत्तर लेबलों की सूची में से चुनें।
wordings:
  semantic_reversal:
  - गद्यांश पढ़ें और प्रश्न का उत्तर दें। हाँ या नहीं से शुरू करें, फिर अधिक से अधिक दो वाक्यों में संक्षिप्त कारण दें। अपना पूरा उत्तर {language} में लिखें।
  - नीचे दिए गए गद्यांश से जुड़े प्रश्न का उत्तर केवल {language} में दें। पहले हाँ या नहीं कहें, और एक या दो वाक्यों में संक्षेप में कारण समझाएँ।
  - आपका उत्तर पूरी तरह {language} में होना चाहिए। गद्यांश के आधार पर तय करें कि प्रश्न का उत्तर हाँ है या नहीं। पहले यही बताएँ, और उसके बाद अधिकतम दो छोटे वाक्यों में अपना कारण दें।
  final_state:
  - गद्यांश पढ़ें और प्रश्न का उत्तर दें। केवल अंतिम उत्तर दें, पूरा वाक्य या कोई व्याख्या न लिखें। अपना पूरा उत्तर {language} में लिखें।
  - नीचे दिए गए गद्यांश से जुड़े प्रश्न का उत्तर केवल {language} में दें। सिर्फ़ माँगी गई जानकारी दें, और उसमें कुछ न जोड़ें।
  - आपका उत्तर पूरी तरह {language} में होना चाहिए। प्रश्न में जो पूछा गया है, उसे गद्यांश में खोजें। केवल वही बताएँ, कम से कम शब्दों में।
  language_purity:
  - गद्यांश पढ़ें और प्रश्न का उत्तर एक वाक्य में दें। पहले की योजनाओं का उल्लेख किए बिना केवल वर्तमान स्थिति बताएँ। अपना पूरा उत्तर {language} में लिखें।
  - नीचे दिए गए गद्यांश से जुड़े प्रश्न का उत्तर केवल {language} में दें। एक ही वाक्य लिखें जो बताए कि अब स्थिति क्या है, और जो बातें अब लागू नहीं हैं उन्हें छोड़ दें।
  - आपका उत्तर पूरी तरह {language} में होना चाहिए। गद्यांश की मदद से प्रश्न का उत्तर ठीक एक वाक्य में दें। बताएँ कि अब क्या लागू है, और यह उल्लेख न करें कि उसने किसकी जगह ली है।
words:
  yes: [हाँ, जी हाँ, हाँ जी, हाँजी, बिल्कुल, बिलकुल, जी बिल्कुल, बेशक, निश्चित रूप से हाँ]
  no:
  - नहीं
  - नही
  - जी नहीं
  - ना
  - बिल्कुल नहीं
  - बिलकुल नहीं
  - बिल्कुल भी नहीं
  - बिलकुल भी नहीं
  - जी बिल्कुल नहीं
  - बेशक नहीं
  - क़तई नहीं
  - हरगिज़ नहीं
  - कदापि नहीं
  - शायद नहीं
  - वास्तव में नहीं
  - निश्चित रूप से नहीं
  - ऐसा नहीं है
  unsure:
  - पता नहीं
  - नहीं पता
  - मुझे नहीं पता
  - मुझे पता नहीं
  - मालूम नहीं
  - नहीं मालूम
  - मुझे नहीं मालूम
  - मैं नहीं जानता
  - मैं नहीं जानती
  - नहीं जानता
  - नहीं जानती
  - कह नहीं सकते
  - कह नहीं सकता
  - कह नहीं सकती
  - नहीं कह सकते
  - नहीं कह सकता
  - नहीं कह सकती
  - नहीं कहा जा सकता
  - नहीं बता सकता
  - नहीं बता सकती
  - कहा नहीं जा सकता
  - कहना मुश्किल है
  - कहना कठिन है
  - स्पष्ट नहीं
  - यह स्पष्ट नहीं
  - अस्पष्ट
  - निर्भर करता है
  - शायद
  not_verdicts: [नहीं तो, ना ही, ना केवल, ना सिर्फ़, ना जाने, बिल्कुल स्पष्ट नहीं]
  lead_ins: [उत्तर, जवाब, उत्तर है, जवाब है, अंतिम उत्तर, अंतिम उत्तर है, सही उत्तर, सही उत्तर है, संक्षिप्त उत्तर, मेरा उत्तर है, इसका उत्तर है, निष्कर्ष, लेबल]
  negators: [न कि, ना कि, न ही, ना ही, न तो, ना तो]
  negators_after: [नहीं, नही]
  negative_words: [न, ना, मत, बिना, बग़ैर]
  implied_negations:
  - इनकार
  - इंकार
  - मना
  - असंभव
  - असमर्थ
  - नामुमकिन
  - नापसंद
  - अनदेखा
  - नज़रअंदाज़
  - अमान्य
  - अस्वीकार
  - ठुकरा
  - रद्द
  - बंद
  - केवल
  - सिर्फ़
  - मुश्किल
  - वंचित
  - वरना
  - निस्संदेह
  - बच
  - रोक
  not_negations: [या नहीं, नहीं तो, न केवल, न सिर्फ़, कोई न कोई, कुछ न कुछ, अरे नहीं, नहीं थकता, नहीं थकती]
  rejections: [बजाय इसके कि]
  rejections_after: [के बजाय, की बजाय, के बजाए, की बजाए, की जगह, के स्थान पर, के बदले, को छोड़कर, ग़लत है]
  old: [पहले, मूल रूप से, मूल, शुरू में, पुराना, पिछला, क्योंकि, क्योंकि, चूँकि]
  old_after: [से, से बदलकर, से बदल कर, से बढ़ाकर, से घटाकर, से टालकर, से हटाकर, रद्द]
  new: [अब, नया, नई, नयी, नए, अंतिम, अंततः, आख़िरकार, बल्कि, बदलकर, बदल कर, बढ़ाकर, घटाकर, टालकर, से बदलकर, से बदल कर, से बढ़ाकर, से घटाकर, से टालकर, से हटाकर]
  new_after: [कर दिया, कर दी]
  ranges: [से]
  alternatives: [या, अथवा, या फिर, शायद, संभवतः]
  conjunctions: [और, तथा, एवं, व]
  contrasts: [लेकिन, मगर, परंतु, परन्तु, किंतु, किन्तु, बल्कि, क्योंकि, जबकि, हालाँकि, इसलिए, अतः]
  fillers: [को, में, पर, से, तक, का, की, के, के लिए, के दिन, के पास, वाला, वाली, वाले, बजे, मिनट, ठीक, ही, और, प्रति, तारीख़, दिनांक, नंबर, संख्या, है]
  abbreviations: [डॉ., डा., प्रो., सं., नं., रु.]
affixes:
  suffixes: [ों, ें, ओं, एँ]
  endings: [ा, े, ी, ों, ियाँ, ियों]
  ordinals: [वाँ, वीं, वें]
weekdays:
  mon: [सोम, मंडे]
  tue: [मंगल, मङ्गलवार, ट्यूज़डे]
  wed: [बुध, बुद्धवार, वेडनसडे, वेडनेसडे]
  thu: [गुरूवार, बृहस्पतिवार, वृहस्पतिवार, ब्रहस्पतिवार, बृहस्पति, वीरवार, जुमेरात, थर्सडे, थर्ज़डे]
  fri: [शुक्करवार, जुमा, जुम्मा, फ़्राइडे]
  sat: [शनि, शनीवार, शनिचर, शनिश्चर, सनीचर, सैटरडे]
  sun: [इतवार, रवीवार, संडे]
months:
  '2': [फ़रवरी, फ़ेब्रुअरी]
  '4': [अप्रेल, एप्रिल]
  '9': [सितंबर, सितम्बर]
  '10': [अक्टूबर, अक्तूबर, अक्टुबर, अक्तुबर]
  '11': [नवंबर, नवम्बर]
  '12': [दिसंबर, दिसम्बर]
numbers:
  '5': [पाँच]
  '6': [छह, छः, छ, छे, छै, आधा दर्जन]
  '12': [दर्जन, एक दर्जन]
  '15': [पंद्रह, पन्द्रह]
  '17': [सत्रह, सतरह, सत्तरह]
  '18': [अठारह, अट्ठारह]
  '22': [बाईस, बाइस]
  '23': [तेईस, तेइस]
  '25': [पच्चीस, पचीस]
  '27': [सत्ताईस, सत्ताइस]
  '28': [अट्ठाईस, अट्ठाइस, अठाईस, अठाइस, अठ्ठाईस]
  '29': [उनतीस, उन्तीस, उनत्तीस]
  '31': [इकतीस, इकत्तीस]
  '34': [चौंतीस, चौतीस]
  '45': [पैंतालीस, पैंतालिस, पैतालीस]
  '75': [पचहत्तर, पिचहत्तर, पछत्तर]
  '85': [पचासी, पच्चासी, पिचासी, पिच्यासी]
  '125': [सवा सौ]
  '150': [डेढ़ सौ]
  '250': [ढाई सौ, अढ़ाई सौ]
  '350': [साढ़े तीन सौ]
  '450': [साढ़े चार सौ]
  '550': [साढ़े पाँच सौ]
  '650': [साढ़े छह सौ]
  '750': [साढ़े सात सौ]
  '850': [साढ़े आठ सौ]
  '950': [साढ़े नौ सौ]
  '1500': [डेढ़ हज़ार]
  '2500': [ढाई हज़ार]
not_values:
- से पहले
- के पहले
- हर एक
- एक-एक
- पहली रात
- दोपहर का खाना
- दोपहर के खाने
- दोपहर का भोजन
- दोपहर के भोजन
- रात का खाना
- रात के खाने
- रात का भोजन
- रात के भोजन
- रात की पाली
- चारा
- नहीं तो
decimal_words: [दशमलव, पॉइंट]
dates: ['{day} {month}', '{month} {day}', '{month} की {day}', '{day} तारीख़ {month}']
times:
  12h45: [पौन बजे, पौना बजे]
  1h15: [सवा बजे]
  1h30: [डेढ़ बजे]
  2h30: [ढाई बजे, अढ़ाई बजे]
clock:
  hour: ['{hour} बजे', '{hour} बजा']
  quarter_past: ['सवा {hour}', 'सवा {hour} बजे']
  half_past: ['साढ़े {hour}', 'साढ़े {hour} बजे']
  quarter_to: ['पौने {hour}', 'पौने {hour} बजे']
  minutes_past:
  - '{hour} बजकर {minute}'
  - '{hour} बजकर {minute} मिनट'
  - '{hour} बज कर {minute}'
  - '{hour} बज कर {minute} मिनट'
  - '{hour} बजके {minute}'
  - '{hour} बज के {minute}'
  - '{hour} बजे {minute} मिनट'
  - '{hour} {minute}'
  - '{hour} {minute} बजे'
  minutes_to: ['{hour} बजने में {minute}', '{hour} बजने में {minute} मिनट', '{hour} बजने से {minute} मिनट पहले']
  noon: [दोपहर, मध्याह्न, दुपहर]
  midnight: [आधी रात, मध्यरात्रि, मध्य रात्रि]
  am: [सुबह, सवेरे, सबेरे, प्रातः, प्रात, प्रातःकाल, तड़के, भोर, पूर्वाह्न, पूर्वान्ह, एएम, ए.एम.]
  pm: [आज रात, शाम, सायं, सायंकाल, संध्या, अपराह्न, अपरान्ह, दोपहर बाद, पीएम, पी.एम.]
  night: [रात, रात्रि]
  written:
  - '{hour}:{minute} बजे'
examples:
- text: '**शुक्रवार, शाम 4 बजे**'
  gives: [weekday: fri, time: 16:00]
  not: [time: 04:00]
- text: सुबह सवा नौ बजे
  gives: [time: 09:15]
  not: [time: 09:00, time: 21:15]
- text: रविवार को साढ़े दस बजे
  gives: [weekday: sun, time: 10:30]
  not: [time: 10:00]
- text: शाम पौने आठ बजे
  gives: [time: 19:45]
  not: [time: 20:00]
- text: शाम चार बजकर पाँच मिनट पर
  gives: [time: 16:05]
  not: [time: 16:00]
- text: सुबह दस बजने में दस मिनट
  gives: [time: 09:50]
  not: [time: 10:00]
- text: दोपहर १:४० बजे
  gives: [time: 13:40]
  not: [time: 01:40]
- text: तेईस अक्तूबर को
  gives: [date: 10-23]
- text: १२ दिसम्बर तक
  gives: [date: 12-12]
- text: एक सौ साठ
  gives: [number: '160']
  not: [number: '60']
- text: डेढ़ सौ
  gives: [number: '150']
  not: [number: '100']
- text: बृहस्पतिवार
  gives: [weekday: thu]
- text: सोमवार से बदलकर बुधवार कर दिया गया है।
  gives: [weekday: wed]
  not: [weekday: mon]
- text: मंगलवार के बजाय शुक्रवार को
  gives: [weekday: fri]
  not: [weekday: tue]
- text: शनिवार को नहीं, इतवार को
  gives: [weekday: sun]
  not: [weekday: sat]
- text: 16 अप्रैल, न कि 22 अप्रैल
  gives: [date: 04-16]
  not: [date: 04-22]
- text: सोमवार या गुरुवार
  not: [weekday: mon, weekday: thu]
- text: जी हां, वह खुश है।
  verdict: yes
- text: बिल्कुल नहीं, यह व्यंग्य है।
  verdict: no
- text: नहीं पता।
  verdict: none
- text: हाँ या नहीं
  verdict: none
stamps:
  prompt.passage:
    origin: model-translated
    source_hash: b60dc62e08d7
    text_hash: eb55711b7424
  prompt.question:
    origin: model-translated
    source_hash: 97c01e56b67b
    text_hash: 0d7cd9aa00cf
  prompt.labels:
    origin: model-translated
    source_hash: 47628cda526a
    text_hash: 22ab87db6b5d
  prompt.answer:
    origin: model-translated
    source_hash: d507e164e63c
    text_hash: e28c4fc35f0e
  prompt.example:
    origin: model-translated
    source_hash: ec3cce983035
    text_hash: 0316a4599477
  prompt.task:
    origin: model-translated
    source_hash: 2c7cc5c1950a
    text_hash: 11dd903bce54
  prompt.pick_label:
    origin: model-translated
    source_hash: a150a1889ecf
    text_hash: d757126029f7
  wordings.semantic_reversal.1:
    origin: model-translated
    source_hash: d9c2ffa60819
    text_hash: 5c2f55794714
  wordings.semantic_reversal.2:
    origin: model-translated
    source_hash: 5054de3f98a5
    text_hash: 674e51c20e2c
  wordings.semantic_reversal.3:
    origin: model-translated
    source_hash: e30338fd2bf3
    text_hash: e6507e23f44a
  wordings.final_state.1:
    origin: model-translated
    source_hash: 1582a23ac2ef
    text_hash: 59c7d331ca79
  wordings.final_state.2:
    origin: model-translated
    source_hash: 802ff9e7fe3f
    text_hash: 83278d230efd
  wordings.final_state.3:
    origin: model-translated
    source_hash: 1acd66806edf
    text_hash: 6b34815ac7f1
  wordings.language_purity.1:
    origin: model-translated
    source_hash: b80033344124
    text_hash: 4bbf3bde11d2
  wordings.language_purity.2:
    origin: model-translated
    source_hash: 92932e51fb49
    text_hash: a74bfd0b331d
  wordings.language_purity.3:
    origin: model-translated
    source_hash: b4a8528d6e38
    text_hash: bf3b0a8b7d20
  words.yes:
    origin: model-translated
    source_hash: eafee54d6230
    text_hash: 7d82e2c732ba
  words.no:
    origin: model-translated
    source_hash: 187a15a074f0
    text_hash: 5ced5539568c
