title: Hate speech
language: ar
origin: model-written
metric: macro_f1
source:
  corpus: OSACT4, subtask B (Mubarak et al. 2020)
  url: https://edinburghnlp.inf.ed.ac.uk/workshops/OSACT4/
  terms: Listed as CC BY 4.0 by LLMeBench; confirm that with the organisers before you publish.
layouts:
  - {text: 1, label: 3}
  - {text: 1, label: 2}
line_break: <LF>

instruction:
  en: Read the tweet and decide whether it is hate speech, which means that it attacks people for their origin, religion, gender or another group that they belong to. Reply with the label alone, in {language}.
  ar: اقرأ التغريدة وحدّد هل هي خطاب كراهية، أي أنها تهاجم أشخاصًا بسبب أصلهم أو دينهم أو جنسهم أو انتمائهم إلى جماعة أخرى. أجب بالتصنيف وحده باللغة {language}.

yes_means: hate
labels:
  hate:
    raw: [HS]
    words:
      en: [hate speech, hateful, hate, HS]
      ar: [خطاب كراهية, كراهية]
  not_hate:
    raw: [NOT_HS]
    words:
      en: [not hate speech]
      ar: [ليست خطاب كراهية]
