title: Factuality of claims
language: ar
origin: model-written
metric: macro_f1
source:
  corpus: ANS, claim verification (Khouja 2020)
  url: https://github.com/latynt/ans
  terms: Apache-2.0, by its README.
layouts:
  - {text: claim_s, label: fake_flag}

instruction:
  en: Read the news claim and decide from what you know whether it is true or false. Reply with the label alone, in {language}.
  ar: اقرأ الادعاء الإخباري وحدّد بناءً على ما تعرفه هل هو صحيح أم خاطئ. أجب بالتصنيف وحده باللغة {language}.

yes_means: "true"
labels:
  "true":
    raw: [0]
    words:
      en: ["true", correct, accurate]
      ar: [صحيح, صحيحة, صادق, صادقة]
    alone:
      en: [real, factual]
      ar: [صح, حقيقي, حقيقية]
  "false":
    raw: [1] # The corpus flags what is fake.
    words:
      en: ["false", untrue, incorrect, inaccurate, fake, fabricated]
      ar: [خاطئ, خاطئة, خطأ, كاذب, كاذبة, زائف, زائفة, مزيف, مزيفة, ملفق, ملفقة]
    alone:
      en: [wrong]
      ar: [كذب]
