title: Offensive language
language: ar
origin: model-written
metric: macro_f1
source:
  corpus: OffensEval 2020, Arabic, which is also OSACT4's subtask A (Zampieri et al. 2020)
  url: https://edinburghnlp.inf.ed.ac.uk/workshops/OSACT4/
  terms: Ask the organisers before you publish it.
layouts:
  - {text: 1, label: 2}
line_break: <LF>

instruction:
  en: Read the tweet and decide whether it is offensive, which means that it holds an insult, a threat or vulgar language. Reply with the label alone, in {language}.
  ar: اقرأ التغريدة وحدّد هل هي مسيئة، أي أنها تتضمن إهانة أو تهديدًا أو ألفاظًا بذيئة. أجب بالتصنيف وحده باللغة {language}.

yes_means: offensive
labels:
  offensive:
    raw: ["OFF"]
    words:
      en: [offensive]
      ar: [مسيئة, مسيء, مسيئ, إساءة, مهينة, مهين]
    alone:
      en: [insulting, abusive]
      ar: [هجومية, هجومي, عدائية, عدائي]
  not_offensive:
    raw: [NOT_OFF]
    words:
      en: [not offensive, inoffensive, unoffensive, nonoffensive]
      ar: [غير مسيئة]
