title: Spam
language: ar
origin: model-written
metric: macro_f1
source:
  corpus: ASAD spam (Mubarak et al. 2020)
  url: https://alt.qcri.org/resources/SpamArabicTwitter.tgz
  terms: For research only.
layouts:
  - {text: 2, label: 1}

instruction:
  en: Read the tweet and decide whether it is spam, which means an unwanted advertisement for a product, a service or an account. Reply with the label alone, in {language}.
  ar: اقرأ التغريدة وحدّد هل هي إعلان مزعج، أي ترويج غير مرغوب فيه لمنتج أو خدمة أو حساب. أجب بالتصنيف وحده باللغة {language}.

yes_means: spam
labels:
  spam:
    raw: [__label__ADS, ADS]
    words:
      en: [spam, advertisement, advert, ad, advertising]
      ar: [إعلان مزعج, إعلان, إعلاني, إعلانية, سبام, رسالة مزعجة, بريد عشوائي]
    alone:
      ar: [مزعج, مزعجة]
  not_spam:
    raw: [__label__NOTADS, NOTADS]
    words:
      en: [not spam, nonspam, notads]
      ar: [ليست إعلانًا مزعجًا]
    alone:
      en: [ham]
