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
- id: salaries-land-before-the-feast
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: work
  text_type: notice
  origin: model-written
  content: |-
    تعميم من الموارد البشرية
    بمناسبة قرب العيد، تقرر صرف رواتب هذا الشهر في 12 يونيو بدلًا من موعدها المعتاد في 27 يونيو. على رؤساء الأقسام رفع كشوف الساعات الإضافية قبل 8 يونيو، وما يتأخر منها يُرحَّل إلى الشهر التالي. ونذكّركم بأن الطريق إلى الراتب القادم طويل، فارفقوا بجيوبكم. كل عام وأنتم بخير.
  question: في أي تاريخ ستُصرف رواتب هذا الشهر؟
  answer: [date: 06-12]
  wrong: [date: 06-27, date: 06-08]
- id: olive-press-sorts-by-weight
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: food
  text_type: group_chat
  origin: model-written
  content: |-
    المعصرة: يا حاج، سجّلناك يوم الأحد على أساس 600 كيلو زيتون. للعلم، من يقلّ محصوله عن 500 كيلو ننقله تلقائيًا إلى الأربعاء مع الكميات الصغيرة
    المزارع: خلّصنا القطاف، والسنة ضعيفة، طلع 430 فقط. أخي عنده 150، أضمّها لي؟ هو حاجز عندكم يوم السبت
    المعصرة: إذا وافق فأهلًا وسهلًا
    المزارع: سألته، ما رضي يخلط زيته بزيت أحد 😅
    المعصرة: إذن نمشي على وزنك وحدك
  question: في أي يوم سيُعصر زيتون المزارع؟
  answer: [weekday: wed]
  wrong: [weekday: sun, weekday: sat]
- id: youngest-daughter-cooks-what-she-promised
  core: false
  difficulty: medium
  phenomenon: revert
  setting: family
  text_type: group_chat
  origin: model-written
  content: |-
    الأم: عزومة الإفطار عندي، وكل واحدة تكتب طبقها
    البنت الصغرى: عليّ السمك، عندي له وصفة جديدة ستعجبكم 🙋‍♀️
    الكنّة: وأنا الأرز
    البنت الصغرى: فرني خربان يا جماعة، سأعمل شوربة بدلًا منه
    الأم: خليها دجاج على الغاز أحسن، الصائم يريد شيئًا يسنده
    البنت الصغرى: حاضر
    البنت الصغرى: جاء الفني وصلّح الفرن 🎉 أرجع لأول شيء كتبته
    الأم: على بركة الله
  question: ما الطبق الذي ستحضره البنت الصغرى؟
  answer: [term: fish]
  wrong: [term: chicken, term: rice, term: soup]
  terms:
    fish: [سمك, أسماك, سمكة]
    chicken: [دجاج, فراخ]
    rice: [أرز, رز]
    soup: [شوربة, حساء]
- id: dawn-alarm-needs-a-louder-sound
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: software
  text_type: release_notes
  origin: model-written
  content: |-
    ما الجديد في منبّه السحور
    - كانت النغمة الافتراضية صوت العصافير، ثم جعلناها صوت المطر، فكتبتم لنا أنكم نمتم عليه نومًا أعمق 😴
    - جرّبنا الجرس في النسخة التجريبية فأفزع الأطفال، وسحبناه.
    - من هذا الإصدار تستيقظون على صوت الطبل، كما في الحارات زمان.
    - النغمات السابقة متاحة في «الإعدادات» لمن يريدها.
  question: ما الصوت الافتراضي للمنبّه الآن؟
  answer: [term: drum]
  wrong: [term: birds, term: rain, term: bell]
  terms:
    drum: [طبل, طبلة, طبول]
    birds: [عصافير, طيور, عصفور]
    rain: [مطر, أمطار]
    bell: [جرس, أجراس]
- id: warranty-date-read-backwards
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: shops
  text_type: support_ticket
  origin: model-written
  content: |-
    تذكرة: متى ينتهي ضمان المكيّف؟
    الموظف: حياك الله، ينتهي في 4 يوليو، بعد سنة من الشراء.
    الموظفة المناوبة: تصحيح، الظاهر عندي 7 أبريل.
    المشرف: نعتذر عن اللخبطة. زميلتي قرأت اليوم مكان الشهر، وزميلي حسب من تاريخ الفاتورة، والصحيح أن السنة تبدأ من التركيب. جهازك رُكّب في 19 يوليو الماضي، وزيارة الفني في 2 أغسطس كانت للتنظيف فقط ولا تغيّر شيئًا.
  question: في أي تاريخ ينتهي ضمان المكيّف؟
  answer: [date: 07-19]
  wrong: [date: 07-04, date: 04-07, date: 08-02]
