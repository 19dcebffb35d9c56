title: Attention-worthiness
language: ar
origin: model-written
metric: weighted_f1
source:
  corpus: CT-CWT-22, subtask 1D, Arabic (Nakov et al. 2022)
  url: https://gitlab.com/checkthat_lab/clef2022-checkthat-lab/clef2022-checkthat-lab
  terms: For research only. Use the *_test_gold.tsv file, as *_test.tsv has no labels.
layouts:
  - {text: tweet_text, label: class_label}

instruction:
  en: Read the tweet and decide whether policy makers should pay attention to it. If they should, choose the one label that best says why. Reply with the label alone, in {language}.
  ar: اقرأ التغريدة وحدّد هل ينبغي لصنّاع القرار أن ينتبهوا إليها. إن كان ينبغي لهم ذلك، فاختر التصنيف الواحد الذي يبيّن السبب على أفضل وجه. أجب بالتصنيف وحده باللغة {language}.

none: no_not_interesting
labels:
  no_not_interesting:
    raw: [no_not_interesting]
    words:
      en: [not interesting, uninteresting]
      ar: [غير مثيرة للاهتمام, غير مثير للاهتمام]
    when_negated:
      en: [interesting, worth attention, attention-worthy, attentionworthy, deserve attention]
      ar: [مثيرة للاهتمام, مثير للاهتمام, مهمة, تستحق الانتباه, تستحق الاهتمام]
  harmful:
    raw: [harmful]
    words:
      en: [harmful]
      ar: [ضارة, ضار, مؤذية]
  yes_discusses_action_taken:
    raw: [yes_discusses_action_taken]
    words:
      en: [discusses action taken, action taken, discusses an action taken, discusses the action taken]
      ar: [تناقش إجراءً متخذًا, إجراء متخذ, إجراءات متخذة, إجراءات تم اتخاذها]
  yes_discusses_cure:
    raw: [yes_discusses_cure]
    words:
      en: [discusses a cure, discusses cure, discussing a cure]
      ar: [تناقش علاجًا, تناقش علاج, يناقش علاج]
    alone:
      en: [cure]
      ar: [علاج]
  yes_asks_question:
    raw: [yes_asks_question]
    words:
      en: [asks a question, asks question, asking a question]
      ar: [تطرح سؤالًا, تطرح سؤال, يطرح سؤال, تطرح أسئلة]
    alone:
      en: [question]
      ar: [سؤال]
  yes_blame_authorities:
    raw: [yes_blame_authorities]
    words:
      en: [blames authorities, blame authorities, blames the authorities, blaming authorities, blaming the authorities]
      ar: [تلوم السلطات, يلوم السلطات, لوم السلطات]
  yes_contains_advice:
    raw: [yes_contains_advice]
    words:
      en: [contains advice, gives advice, offers advice]
      ar: [تتضمن نصيحة, تتضمن نصائح, تحتوي على نصيحة, تحتوي على نصائح, تقدم نصيحة]
    alone:
      en: [advice]
      ar: [نصيحة]
  yes_calls_for_action:
    raw: [yes_calls_for_action]
    words:
      en: [calls for action, call for action, call to action, calling for action]
      ar: [تدعو إلى التحرك, تدعو للتحرك, دعوة إلى التحرك, دعوة للتحرك, تدعو إلى اتخاذ إجراء]
  yes_other:
    raw: [yes_other]
    words:
      en: [other reason, another reason]
      ar: [سبب آخر]
    alone:
      en: [other]
      ar: [أخرى, آخر]
