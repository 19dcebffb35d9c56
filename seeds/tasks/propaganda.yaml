title: Propaganda techniques
language: ar
origin: model-written
metric: micro_f1
multi_label: true
source:
  corpus: WANLP 2022 shared task, subtask 1 (Alam et al. 2022)
  url: https://gitlab.com/araieval/propaganda-detection
  terms: For research only.
layouts:
  - {text: text, label: labels}

instruction:
  en: Read the tweet and name every propaganda technique that it uses, separated by commas, or say that it uses no technique. Reply with the labels alone, in {language}.
  ar: اقرأ التغريدة واذكر كل أسلوب دعائي تستخدمه، مع الفصل بينها بفواصل، أو اذكر أنها بلا أسلوب دعائي. أجب بالتصنيفات وحدها باللغة {language}.

none: no_technique
labels:
  no_technique:
    raw: [no technique]
    words:
      en: [no technique]
      ar: [بلا أسلوب دعائي]
    alone:
      en: [none]
      ar: [لا شيء, لا يوجد, لا توجد]
    when_negated:
      en: [technique, propaganda]
      ar: [أسلوب, أساليب, تقنية, تقنيات, دعاية]
  smears:
    raw: [Smears]
    words:
      en: [smears, smear]
      ar: [تشويه السمعة, تشهير]
  exaggeration:
    raw: [Exaggeration/Minimisation]
    words:
      en: [exaggeration or minimisation, exaggeration, minimisation, minimization]
      ar: [المبالغة أو التهوين, مبالغة, تهوين]
  loaded_language:
    raw: [Loaded Language]
    words:
      en: [loaded language]
      ar: [اللغة المشحونة, لغة مشحونة, لغة محملة]
  appeal_to_fear:
    raw: [Appeal to fear/prejudice]
    words:
      en: [appeal to fear or prejudice, appeal to fear, appeal to prejudice]
      ar: [إثارة الخوف أو التحيز, إثارة الخوف, إثارة التحيز, تخويف]
  name_calling:
    raw: [Name calling/Labeling]
    words:
      en: [name calling or labeling, name calling]
      ar: [إطلاق الألقاب, تنابز بالألقاب]
    alone:
      en: [labeling, labelling]
  slogans:
    raw: [Slogans]
    words:
      en: [slogans, slogan]
      ar: [الشعارات, شعارات, شعار]
  repetition:
    raw: [Repetition]
    words:
      en: [repetition]
      ar: [التكرار, تكرار]
  doubt:
    raw: [Doubt]
    words:
      en: [doubt]
      ar: [التشكيك, تشكيك]
    alone:
      ar: [شك]
  obfuscation:
    raw: ["Obfuscation, Intentional vagueness, Confusion"]
    words:
      en: [obfuscation, intentional vagueness]
      ar: [الغموض المتعمد, غموض متعمد, تعتيم]
    alone:
      en: [confusion, vagueness]
  flag_waving:
    raw: [Flag-waving]
    words:
      en: [flag-waving]
      ar: [التلويح بالعلم, تلويح بالعلم, إثارة المشاعر الوطنية]
  glittering_generalities:
    raw: [Glittering generalities (Virtue)]
    words:
      en: [glittering generalities, glittering generality]
      ar: [العموميات البراقة, عموميات براقة, تعميمات براقة]
  straw_man:
    raw: [Misrepresentation of Someone's Position (Straw Man)]
    words:
      en: [straw man, strawman, misrepresentation of someone's position]
      ar: [رجل القش, تحريف موقف]
  red_herring:
    raw: [Presenting Irrelevant Data (Red Herring)]
    words:
      en: [red herring, presenting irrelevant data]
      ar: [صرف الانتباه, رنجة حمراء]
  appeal_to_authority:
    raw: [Appeal to authority]
    words:
      en: [appeal to authority]
      ar: [الاحتكام إلى السلطة, احتكام إلى سلطة, احتكام للسلطة]
  whataboutism:
    raw: [Whataboutism]
    words:
      en: [whataboutism]
      ar: [الرد باتهام مضاد, اتهام مضاد, ماذاعنية]
  black_and_white:
    raw: [Black-and-white Fallacy/Dictatorship]
    words:
      en: [black-and-white fallacy, false dilemma]
      ar: [مغالطة الأبيض والأسود, معضلة زائفة]
    alone:
      en: [dictatorship, black-and-white]
  cliche:
    raw: [Thought-terminating cliché]
    words:
      en: [thought-terminating cliché, thought-terminating cliche]
      ar: [العبارات المنهية للتفكير, عبارة منهية للتفكير, كليشيه]
  causal_oversimplification:
    raw: [Causal Oversimplification]
    words:
      en: [causal oversimplification, oversimplification]
      ar: [التبسيط المفرط للأسباب, تبسيط مفرط, تبسيط سببي]
  bandwagon:
    raw: [Bandwagon]
    words:
      en: [bandwagon]
      ar: [مسايرة الأغلبية, ركوب الموجة]
  reductio_ad_hitlerum:
    raw: [Reductio ad hitlerum]
    words:
      en: [reductio ad hitlerum]
      ar: [التشبيه بهتلر, تشبيه بهتلر]
