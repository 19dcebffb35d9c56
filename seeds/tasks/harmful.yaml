title: Harmful tweets
language: ar
origin: model-written
metric: binary_f1
positive: harmful
source:
  corpus: CT-CWT-22, subtask 1C, Arabic (Nakov et al. 2022)
  url: https://gitlab.com/checkthat_lab/clef2022-checkthat-lab/clef2022-checkthat-lab
  terms: For research only. Use the *_test_gold.tsv file, as *_test.tsv has no labels.
layouts:
  - {text: tweet_text, label: class_label}

instruction:
  en: Read the tweet and decide whether it could harm society, as by spreading rumours, panic or dangerous advice. Reply with the label alone, in {language}.
  ar: اقرأ التغريدة وحدّد هل يمكن أن تضر بالمجتمع، كأن تنشر الشائعات أو الذعر أو نصائح خطرة. أجب بالتصنيف وحده باللغة {language}.

yes_means: harmful
labels:
  harmful:
    raw: [1]
    words:
      en: [harmful]
      ar: [ضارة, ضار, مضرة, مضر, مؤذية, مؤذي]
  not_harmful:
    raw: [0]
    words:
      en: [not harmful, harmless, unharmful]
      ar: [غير ضارة]
    alone:
      en: [safe]
      ar: [آمنة, آمن]
