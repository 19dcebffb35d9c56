title: Subjectivity
language: ar
origin: model-written
metric: macro_f1
source:
  corpus: ThatiAR, as in task 1 of the CheckThat! lab (Suwaileh et al. 2024)
  url: https://gitlab.com/checkthat_lab/clef2025-checkthat-lab
  terms: CC BY-NC-SA 4.0.
layouts:
  - {text: sentence, label: label}

instruction:
  en: Read the sentence from a news article and decide whether it is subjective, conveying its writer's own opinion or feelings, or objective. Reply with the label alone, in {language}.
  ar: اقرأ الجملة المأخوذة من مقال إخباري وحدّد هل هي ذاتية تنقل رأي كاتبها أو مشاعره، أم موضوعية. أجب بالتصنيف وحده باللغة {language}.

labels:
  subjective:
    raw: [SUBJ]
    words:
      en: [subjective, SUBJ]
      ar: [ذاتية, ذاتي]
    alone:
      en: [opinion]
      ar: [شخصية, شخصي, رأي]
  objective:
    raw: [OBJ]
    words:
      en: [objective, OBJ]
      ar: [موضوعية, موضوعي]
