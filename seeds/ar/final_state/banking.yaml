- id: savings-circle-closes-a-gap
  core: false
  difficulty: hard
  phenomenon: computed
  setting: banking
  text_type: table
  origin: model-written
  content: |-
    أدوار قبض الجمعية 💰
    العضو | موعد القبض
    المعلّمة | 5 فبراير
    سائق حافلة المدرسة (جارنا الجديد) | 5 مارس
    الممرضة | 5 أبريل
    الصيدلي | 5 مايو
    يا جماعة، السائق انسحب قبل أن نبدأ، فكل من بعده يأخذ موعد الذي قبله في الجدول. الصيدلي طلب أن يسبق الممرضة لأن عنده قسطًا، لكنها اعتذرت، والدور لا يُبدَّل إلا بالتراضي.
  question: في أي تاريخ ستقبض الممرضة المال؟
  answer: [date: 03-05]
  wrong: [date: 02-05, date: 04-05, date: 05-05]
  computed: [date]

- id: mall-branch-keeps-ramadan-evenings
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: banking
  text_type: notice
  origin: model-written
  content: |-
    عملاءنا الكرام، مبارك عليكم الشهر 🌙 أعلنّا أن فرع المركز التجاري يفتح مساءً في رمضان الساعة 20:45، ونزولًا عند رغبة المصلّين أخّرنا فتحه إلى 21:30. بقية الفروع تعمل نهارًا فقط وتغلق الساعة 14:15. أما الرسالة التي وصلتكم اليوم عن الفتح الساعة 22:00 فتخص مكتب الحوالات المجاور للفرع، لا الفرع نفسه.
  question: في أي ساعة يفتح فرع المركز التجاري مساءً في رمضان؟
  answer: [time: 21:30]
  wrong: [time: 20:45, time: 14:15, time: 22:00]

- id: card-bill-notice-sent-in-error
  origin: model-translated
  content: |-
    عميلنا العزيز: فاتورة بطاقتك المقررة في 5 مارس ستُخصم في 12 مارس بسبب عطل فني. أرسلنا إليك أمس إشعارًا يصحح ذلك التاريخ ويحدده في 19 مارس. نرجو تجاهله، فقد كان موجّهًا إلى أصحاب القروض ووصلك بالخطأ. نعتذر عن الإزعاج.
  question: في أي تاريخ ستُخصم فاتورة البطاقة؟
  source_hash: e46bb6d13dda
  text_hash: 07945bc9fb4c
