title: Verifiable claims
language: ar
origin: model-written
metric: accuracy
source:
  corpus: CT-CWT-22, subtask 1B, Arabic (Nakov et al. 2022)
  url: https://gitlab.com/checkthat_lab/clef2022-checkthat-lab/clef2022-checkthat-lab
  terms: For research only. Use the *_test_gold.tsv file, as *_test.tsv has no labels.
layouts:
  - {text: tweet_text, label: class_label}

instruction:
  en: Read the tweet and decide whether it contains a factual claim, which is a statement that evidence could confirm or refute. Reply with the label alone, in {language}.
  ar: اقرأ التغريدة وحدّد هل تتضمن ادعاءً واقعيًا، أي عبارة يمكن للأدلة أن تثبتها أو تنفيها. أجب بالتصنيف وحده باللغة {language}.

yes_means: claim
labels:
  claim:
    raw: [1]
    words:
      en: [factual claim, verifiable claim, verifiable, contain a claim, make a claim, is a claim]
      ar: [تتضمن ادعاءً, تتضمن ادعاء, يتضمن ادعاء, تحتوي على ادعاء, يحتوي على ادعاء, ادعاء واقعي, قابل للتحقق, قابلة للتحقق]
    alone:
      en: [claim]
      ar: [ادعاء]
  no_claim:
    raw: [0]
    words:
      en: [no factual claim, no claim, unverifiable]
      ar: [لا تتضمن ادعاءً]
    when_negated:
      en: [claim]
      ar: [ادعاء]
