title: Check-worthiness
language: ar
origin: model-written
metric: binary_f1
positive: checkworthy
source:
  corpus: CT-CWT-22, subtask 1A, Arabic (Nakov et al. 2022)
  url: https://gitlab.com/checkthat_lab/clef2022-checkthat-lab/clef2022-checkthat-lab
  terms: For research only. Use the *_test_gold.tsv file, as *_test.tsv has no labels.
layouts:
  - {text: tweet_text, label: class_label}

instruction:
  en: Read the tweet and decide whether it makes a claim that matters enough for a professional fact-checker to check it. Reply with the label alone, in {language}.
  ar: اقرأ التغريدة وحدّد هل تتضمن ادعاءً يبلغ من الأهمية ما يدعو مدقق حقائق محترفًا إلى التحقق منه. أجب بالتصنيف وحده باللغة {language}.

yes_means: checkworthy
labels:
  checkworthy:
    raw: [1]
    words:
      en: [checkworthy, check-worthy, worth checking, worth fact-checking, worth verifying]
      ar: [تستحق التحقق, يستحق التحقق, تستحق التدقيق, يستحق التدقيق, جديرة بالتحقق, جدير بالتحقق]
  not_checkworthy:
    raw: [0]
    words:
      en: [not checkworthy, uncheckworthy]
      ar: [لا تستحق التحقق]
