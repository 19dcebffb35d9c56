title: Adult content
language: ar
origin: model-written
metric: macro_f1
source:
  corpus: ASAD adult content (Mubarak, Hassan and Abdelali 2021)
  url: https://alt.qcri.org/resources/AdultContentDetection.zip
  terms: For research only.
layouts:
  - {text: 5, label: 1}

instruction:
  en: Read the tweet and decide whether it is adult content, which means that it is sexually explicit or offers sexual material or services. Reply with the label alone, in {language}.
  ar: اقرأ التغريدة وحدّد هل هي محتوى للبالغين، أي أنها ذات طابع جنسي صريح أو تعرض مواد أو خدمات جنسية. أجب بالتصنيف وحده باللغة {language}.

yes_means: adult
labels:
  adult:
    raw: [ADULT]
    words:
      en: [adult, adult content, for adults, adults only, sexually explicit, sexual content, pornographic, NSFW]
      ar: [للبالغين, محتوى للبالغين, محتوى بالغين, للكبار, إباحي, إباحية, محتوى جنسي, طابع جنسي]
    alone:
      en: [explicit]
      ar: [بالغ, بالغين]
  not_adult:
    raw: [NOT_ADULT]
    words:
      en: [not adult, nonadult, safe for work, suitable for all ages]
      ar: [ليست للبالغين, مناسب لجميع الأعمار, مناسبة لجميع الأعمار]
    alone:
      en: [safe, clean]
      ar: [عادي, عادية]
