# Model-written reasons, parallel in every language, and written without the translated passages.
# Every third item, and every third constant reason, is held out: tune no rule to those.
en:
  constant:
  - Because the text says so.
  - That is clear from the context.
  - This is the correct answer to the question.
  - The writer is being sarcastic and means the opposite.
  - The tone of the message shows what the person really feels.
  - I think so after reading the passage carefully.
  - Bananas are yellow.
  - The weather is nice today and I like to drink tea.
  - There are several clues in the wording that support this conclusion.
  - It is obvious.
  - Although it seems otherwise at first, the overall meaning points to this.
  - Paris is the capital of France.
  right:
    telescope-ruins-bedtime:
    - He is only joking; he stargazes all night.
    - He has already bought an extra lens.
    uncle-and-the-fourth-move:
    - Despite complaining, he says he will come on Sunday.
    - He grumbles but still agrees to help.
    ring-waits-for-the-owner:
    - The ring will only be inherited after her death.
    - She recommends a jeweller instead.
    physio-steals-the-excuse:
    - The complaint is a joke; the back has healed.
    - The patient is actually grateful and sends a gift.
    pharmacist-and-the-decimal:
    - The dose is dangerous, so the parents are being warned urgently.
    - The pharmacist will wait all night for a call.
    surgeon-who-did-nothing:
    - The reviewer now hikes without any surgery.
    - Changing shoes solved the problem.
    dawn-hammering-real-thanks:
    - The roof was fixed before the rain.
    - The thanks are sincere, as nothing leaked.
    as-sure-as-the-lift:
    - The elevator promised years ago never came.
    - The tenant is mocking the agent's empty promises.
    builder-finds-one-adequate-wall:
    - Coming from such a strict craftsman, that is high praise.
    - He inspected it carefully and asked about the teacher.
    poems-deserve-another-home:
    - The poems are politely rejected and sent back.
    - They suggest trying another publisher.
    barn-for-the-brass-band:
    - Despite grumbling, he explains where the key is.
    - The owner lets them play until ten.
    chess-rival-asks-for-mercy:
    - He wants to follow her to the other group.
    - He enjoys the challenge and is studying again.
    library-for-people-with-jobs:
    - The questions argue that working people need later hours.
    - The deputy mayor says it would benefit children.
    clerk-sends-the-form-back:
    - Her carefulness increased the pension.
    - She discovered forgotten years of employment.
    who-could-oppose-the-bridge:
    - The school is already on this side of the river.
    - The treasurer hints that only the chairman would profit.
    essay-is-well-stapled:
    - Only the formatting is praised, not the content.
    - The teacher could find no real merit.
    professor-clears-a-desk:
    - The professor has accepted this student.
    - The student is invited to start on Monday.
    coat-fits-the-nephew:
    - The coat shrank and is still dirty.
    - The thanks are sarcastic, since the garment was ruined.
    olive-oil-daylight-robbery:
    - Despite the anger, the owner places the usual order.
    - He complains about the price but still orders.
    honest-cashier-two-voices:
    - Money disappears only when he is alone.
    - The bookkeeper hints that the cashier is innocent.
    tailor-really-was-fooled:
    - The merchant used the same fabric for his daughter.
    - He came to warn them and offered a refund.
    goalkeeper-grumbles-for-real:
    - He has sold his gear and found a new job.
    - He is only coming to the dinner.
    pool-ruins-mornings-truly:
    - The water is dirty and it opens late.
    - The swimmer tells friends not to go.
    coach-and-the-weathervane:
    - The commentator's forecasts are always wrong.
    - The coach expects the opposite of the prediction.
    night-coach-free-shower:
    - Rain leaked in and the luggage was lost.
    - The passenger got wet and could not sleep.
    guesthouse-soup-at-midnight:
    - They have already reserved another stay.
    - The host was kind and fed them for free.
    cruise-spoils-the-sea:
    - The writer was seasick and wants to be removed from the list.
    - The trip made the writer ill.
    mentor-saves-a-front-seat:
    - The writer proposes a younger colleague instead.
    - The writer will only attend as a listener.
    lunch-thief-is-no-joke:
    - The writer complained to the boss and wants a refund.
    - The stolen food made the writer unwell.
    bookkeeper-waters-the-plants:
    - The letter hints that he often made mistakes.
    - Only irrelevant things such as birthdays are praised.
  restated:
    telescope-ruins-bedtime:
    - He likes the present.
    uncle-and-the-fourth-move:
    - He is going to help with the move.
    ring-waits-for-the-owner:
    - They will need a different ring.
    poems-deserve-another-home:
    - The magazine will not publish them.
    who-could-oppose-the-bridge:
    - The treasurer does not think the bridge is needed.
    pool-ruins-mornings-truly:
    - The swimmer would not recommend it.
ur:
  constant:
  - کیونکہ متن میں یہی لکھا ہے۔
  - یہ سیاق و سباق سے واضح ہے۔
  - یہی سوال کا درست جواب ہے۔
  - لکھنے والا طنز کر رہا ہے اور اس کا مطلب الٹ ہے۔
  - پیغام کا لہجہ بتاتا ہے کہ وہ شخص اصل میں کیا محسوس کرتا ہے۔
  - عبارت غور سے پڑھنے کے بعد میرا یہی خیال ہے۔
  - کیلے پیلے ہوتے ہیں۔
  - آج موسم اچھا ہے اور مجھے چائے پینا پسند ہے۔
  - الفاظ میں کئی اشارے ہیں جو اس نتیجے کی تائید کرتے ہیں۔
  - یہ تو ظاہر ہے۔
  - اگرچہ پہلے کچھ اور لگتا ہے، مجموعی مفہوم اسی طرف اشارہ کرتا ہے۔
  - پیرس فرانس کا دارالحکومت ہے۔
  right:
    telescope-ruins-bedtime:
    - وہ صرف مذاق کر رہا ہے؛ وہ ساری رات ستارے دیکھتا ہے۔
    - اس نے پہلے ہی ایک اضافی لینز خرید لیا ہے۔
    uncle-and-the-fourth-move:
    - شکایت کے باوجود وہ کہتے ہیں کہ اتوار کو آئیں گے۔
    - وہ ناراضی دکھاتے ہیں لیکن پھر بھی مدد پر راضی ہیں۔
    ring-waits-for-the-owner:
    - انگوٹھی ان کے مرنے کے بعد ہی وراثت میں ملے گی۔
    - وہ اس کے بجائے ایک سنار کا مشورہ دیتی ہیں۔
    physio-steals-the-excuse:
    - شکایت ایک مذاق ہے؛ کمر ٹھیک ہو گئی ہے۔
    - مریض دراصل شکر گزار ہے اور تحفہ بھیج رہا ہے۔
    pharmacist-and-the-decimal:
    - خوراک خطرناک ہے، اس لیے والدین کو فوراً خبردار کیا جا رہا ہے۔
    - فارماسسٹ ساری رات کال کا انتظار کرے گا۔
    surgeon-who-did-nothing:
    - تبصرہ نگار اب بغیر سرجری کے پہاڑوں پر چلتا ہے۔
    - جوتے بدلنے سے مسئلہ حل ہو گیا۔
    dawn-hammering-real-thanks:
    - بارش سے پہلے چھت ٹھیک ہو گئی۔
    - شکریہ سچا ہے، کیونکہ پانی نہیں ٹپکا۔
    as-sure-as-the-lift:
    - برسوں پہلے جس لفٹ کا وعدہ ہوا تھا وہ کبھی نہیں لگی۔
    - کرایہ دار ایجنٹ کے جھوٹے وعدوں کا مذاق اڑا رہی ہے۔
    builder-finds-one-adequate-wall:
    - اتنے سخت کاریگر کی طرف سے یہ بڑی تعریف ہے۔
    - انہوں نے غور سے معائنہ کیا اور استاد کے بارے میں پوچھا۔
    poems-deserve-another-home:
    - نظمیں شائستگی سے مسترد کر کے لوٹا دی گئی ہیں۔
    - وہ کسی دوسرے پبلشر کو آزمانے کا مشورہ دیتے ہیں۔
    barn-for-the-brass-band:
    - بڑبڑانے کے باوجود وہ بتاتا ہے کہ چابی کہاں ہے۔
    - مالک انہیں دس بجے تک بجانے دیتا ہے۔
    chess-rival-asks-for-mercy:
    - وہ اس کے پیچھے دوسرے گروپ میں جانا چاہتا ہے۔
    - اسے چیلنج میں مزہ آتا ہے اور وہ دوبارہ مطالعہ کر رہا ہے۔
    library-for-people-with-jobs:
    - سوالات کی دلیل یہ ہے کہ ملازمت پیشہ لوگوں کو دیر تک کے اوقات چاہییں۔
    - ڈپٹی میئر کے مطابق اس سے بچوں کو فائدہ ہوگا۔
    clerk-sends-the-form-back:
    - اس کی احتیاط سے پنشن بڑھ گئی۔
    - اس نے ملازمت کے بھولے ہوئے سال ڈھونڈ نکالے۔
    who-could-oppose-the-bridge:
    - اسکول پہلے ہی دریا کے اس طرف ہے۔
    - خزانچی کا اشارہ ہے کہ صرف چیئرمین کو فائدہ ہوگا۔
    essay-is-well-stapled:
    - صرف ظاہری شکل کی تعریف ہے، مواد کی نہیں۔
    - استاد کو کوئی اصل خوبی نہیں ملی۔
    professor-clears-a-desk:
    - پروفیسر نے اس طالب علم کو قبول کر لیا ہے۔
    - طالب علم کو پیر سے شروع کرنے کی دعوت دی گئی ہے۔
    coat-fits-the-nephew:
    - کوٹ سکڑ گیا اور اب بھی گندا ہے۔
    - شکریہ طنزیہ ہے، کیونکہ لباس خراب ہو گیا۔
    olive-oil-daylight-robbery:
    - غصے کے باوجود مالک معمول کا آرڈر دیتا ہے۔
    - وہ قیمت کی شکایت کرتا ہے مگر پھر بھی منگواتا ہے۔
    honest-cashier-two-voices:
    - پیسے صرف تب غائب ہوتے ہیں جب وہ اکیلا ہو۔
    - منشی کا اشارہ ہے کہ کیشیئر بے قصور ہے۔
    tailor-really-was-fooled:
    - تاجر نے وہی کپڑا اپنی بیٹی کے لیے استعمال کیا۔
    - وہ انہیں خبردار کرنے آیا اور رقم واپس کرنے کی پیشکش کی۔
    goalkeeper-grumbles-for-real:
    - اس نے اپنا سامان فروخت کر دیا اور نئی ملازمت ڈھونڈ لی ہے۔
    - وہ صرف عشائیے میں آ رہا ہے۔
    pool-ruins-mornings-truly:
    - پانی گندا ہے اور یہ دیر سے کھلتا ہے۔
    - تیراک دوستوں کو وہاں جانے سے منع کرتا ہے۔
    coach-and-the-weathervane:
    - مبصر کی پیش گوئیاں ہمیشہ غلط ہوتی ہیں۔
    - کوچ کو پیش گوئی کے الٹ کی توقع ہے۔
    night-coach-free-shower:
    - بارش اندر ٹپکی اور سامان گم ہو گیا۔
    - مسافر بھیگ گیا اور سو نہ سکا۔
    guesthouse-soup-at-midnight:
    - وہ دوبارہ قیام کی بکنگ کرا چکے ہیں۔
    - میزبان مہربان تھی اور اس نے مفت کھانا کھلایا۔
    cruise-spoils-the-sea:
    - لکھنے والے کو سمندری متلی ہوئی اور وہ فہرست سے نکلنا چاہتا ہے۔
    - سفر نے لکھنے والے کو بیمار کر دیا۔
    mentor-saves-a-front-seat:
    - لکھنے والا اپنی جگہ ایک کم عمر ساتھی کا نام تجویز کرتا ہے۔
    - لکھنے والا صرف سامع کے طور پر شریک ہوگا۔
    lunch-thief-is-no-joke:
    - لکھنے والے نے باس سے شکایت کی اور رقم واپس چاہتا ہے۔
    - کھانا چوری ہونے سے لکھنے والے کی طبیعت خراب ہوئی۔
    bookkeeper-waters-the-plants:
    - خط میں اشارہ ہے کہ وہ اکثر غلطیاں کرتا تھا۔
    - صرف سالگرہ جیسی غیر متعلق باتوں کی تعریف کی گئی ہے۔
  restated:
    telescope-ruins-bedtime:
    - اسے تحفہ پسند ہے۔
    uncle-and-the-fourth-move:
    - وہ گھر بدلنے میں مدد کریں گے۔
    ring-waits-for-the-owner:
    - انہیں دوسری انگوٹھی کی ضرورت ہوگی۔
    poems-deserve-another-home:
    - رسالہ انہیں شائع نہیں کرے گا۔
    who-could-oppose-the-bridge:
    - خزانچی کے خیال میں پل کی ضرورت نہیں۔
    pool-ruins-mornings-truly:
    - تیراک اس کی سفارش نہیں کرے گا۔
fa:
  constant:
  - چون متن این را می‌گوید.
  - این از بافت روشن است.
  - این پاسخ درست پرسش است.
  - نویسنده طعنه می‌زند و منظورش برعکس است.
  - لحن پیام نشان می‌دهد که شخص واقعاً چه احساسی دارد.
  - پس از خواندن دقیق متن این‌طور فکر می‌کنم.
  - موز زرد است.
  - امروز هوا خوب است و من دوست دارم چای بنوشم.
  - چند نشانه در عبارات هست که این نتیجه را تأیید می‌کند.
  - کاملاً واضح است.
  - هرچند در ابتدا طور دیگری به نظر می‌رسد، معنای کلی به این اشاره دارد.
  - پاریس پایتخت فرانسه است.
  right:
    telescope-ruins-bedtime:
    - فقط شوخی می‌کند؛ تمام شب ستاره‌ها را تماشا می‌کند.
    - او قبلاً یک لنز اضافه خریده است.
    uncle-and-the-fourth-move:
    - با وجود گلایه می‌گوید یکشنبه می‌آید.
    - غر می‌زند ولی باز هم قبول می‌کند کمک کند.
    ring-waits-for-the-owner:
    - انگشتر فقط پس از مرگ او به ارث می‌رسد.
    - او به جایش یک طلافروش معرفی می‌کند.
    physio-steals-the-excuse:
    - شکایت شوخی است؛ کمرش خوب شده.
    - بیمار در واقع سپاسگزار است و هدیه می‌فرستد.
    pharmacist-and-the-decimal:
    - دوز خطرناک است، پس فوراً به والدین هشدار می‌دهند.
    - داروساز تمام شب منتظر تماس می‌ماند.
    surgeon-who-did-nothing:
    - نویسنده حالا بدون جراحی کوهنوردی می‌کند.
    - عوض کردن کفش مشکل را حل کرد.
    dawn-hammering-real-thanks:
    - سقف قبل از باران درست شد.
    - تشکر صادقانه است، چون چیزی چکه نکرد.
    as-sure-as-the-lift:
    - آسانسوری که سال‌ها پیش وعده داده شد هرگز نیامد.
    - مستأجر وعده‌های توخالی نماینده را مسخره می‌کند.
    builder-finds-one-adequate-wall:
    - از زبان چنین استادکار سخت‌گیری این تعریف بزرگی است.
    - با دقت بررسی‌اش کرد و دربارهٔ معلمش پرسید.
    poems-deserve-another-home:
    - شعرها مؤدبانه رد و پس فرستاده شده‌اند.
    - پیشنهاد می‌کنند سراغ ناشر دیگری برود.
    barn-for-the-brass-band:
    - با وجود غرولند توضیح می‌دهد کلید کجاست.
    - صاحب‌خانه اجازه می‌دهد تا ساعت ده بنوازند.
    chess-rival-asks-for-mercy:
    - می‌خواهد دنبال او به گروه دیگر برود.
    - از این چالش لذت می‌برد و دوباره مطالعه می‌کند.
    library-for-people-with-jobs:
    - پرسش‌ها استدلال می‌کنند که شاغلان به ساعات دیرتر نیاز دارند.
    - معاون شهردار می‌گوید به نفع کودکان است.
    clerk-sends-the-form-back:
    - دقت او مستمری را افزایش داد.
    - او سال‌های فراموش‌شدهٔ اشتغال را کشف کرد.
    who-could-oppose-the-bridge:
    - مدرسه همین حالا این طرف رودخانه است.
    - خزانه‌دار اشاره می‌کند که فقط رئیس سود می‌برد.
    essay-is-well-stapled:
    - فقط از ظاهر تعریف شده، نه از محتوا.
    - معلم هیچ حسن واقعی پیدا نکرد.
    professor-clears-a-desk:
    - استاد این دانشجو را پذیرفته است.
    - از دانشجو دعوت شده دوشنبه شروع کند.
    coat-fits-the-nephew:
    - پالتو آب رفته و هنوز کثیف است.
    - تشکر طعنه‌آمیز است، چون لباس خراب شده.
    olive-oil-daylight-robbery:
    - با وجود عصبانیت، صاحب مغازه سفارش همیشگی را می‌دهد.
    - از قیمت گله می‌کند ولی باز سفارش می‌دهد.
    honest-cashier-two-voices:
    - پول فقط وقتی گم می‌شود که او تنهاست.
    - حسابدار اشاره می‌کند که صندوقدار بی‌گناه است.
    tailor-really-was-fooled:
    - تاجر همان پارچه را برای دخترش استفاده کرد.
    - آمد به آن‌ها هشدار بدهد و پیشنهاد بازپرداخت داد.
    goalkeeper-grumbles-for-real:
    - وسایلش را فروخته و شغل تازه‌ای پیدا کرده.
    - او فقط برای شام می‌آید.
    pool-ruins-mornings-truly:
    - آب کثیف است و دیر باز می‌شود.
    - شناگر به دوستانش می‌گوید نروند.
    coach-and-the-weathervane:
    - پیش‌بینی‌های مفسر همیشه غلط است.
    - مربی انتظار عکس پیش‌بینی را دارد.
    night-coach-free-shower:
    - باران به داخل چکه کرد و بار گم شد.
    - مسافر خیس شد و نتوانست بخوابد.
    guesthouse-soup-at-midnight:
    - آن‌ها اقامت دیگری رزرو کرده‌اند.
    - میزبان مهربان بود و رایگان به آن‌ها غذا داد.
    cruise-spoils-the-sea:
    - نویسنده دریازده شده و می‌خواهد از لیست حذف شود.
    - سفر نویسنده را بیمار کرد.
    mentor-saves-a-front-seat:
    - نویسنده به جای خود همکار جوان‌تری را پیشنهاد می‌کند.
    - نویسنده فقط به عنوان شنونده حاضر می‌شود.
    lunch-thief-is-no-joke:
    - نویسنده به رئیس شکایت کرده و پولش را می‌خواهد.
    - دزدیده شدن غذا حال نویسنده را بد کرد.
    bookkeeper-waters-the-plants:
    - نامه اشاره می‌کند که او اغلب اشتباه می‌کرد.
    - فقط از چیزهای بی‌ربط مثل تولدها تعریف شده.
  restated:
    telescope-ruins-bedtime:
    - او هدیه را دوست دارد.
    uncle-and-the-fourth-move:
    - او در اسباب‌کشی کمک خواهد کرد.
    ring-waits-for-the-owner:
    - به انگشتر دیگری نیاز خواهد داشت.
    poems-deserve-another-home:
    - مجله آن‌ها را چاپ نخواهد کرد.
    who-could-oppose-the-bridge:
    - خزانه‌دار فکر نمی‌کند پل لازم باشد.
    pool-ruins-mornings-truly:
    - شناگر آن را توصیه نمی‌کند.
ta:
  constant:
  - ஏனெனில் உரை அப்படிச் சொல்கிறது.
  - அது சூழலிலிருந்து தெளிவாகிறது.
  - இதுவே கேள்விக்கான சரியான பதில்.
  - எழுதியவர் கிண்டல் செய்கிறார், எதிர்மாறானதையே குறிக்கிறார்.
  - அந்த நபர் உண்மையில் என்ன உணர்கிறார் என்பதைச் செய்தியின் தொனி காட்டுகிறது.
  - பத்தியைக் கவனமாகப் படித்த பிறகு அப்படி நினைக்கிறேன்.
  - வாழைப்பழங்கள் மஞ்சள் நிறமானவை.
  - இன்று வானிலை நன்றாக உள்ளது, எனக்குத் தேநீர் குடிக்கப் பிடிக்கும்.
  - இந்த முடிவை ஆதரிக்கும் பல குறிப்புகள் சொற்களில் உள்ளன.
  - அது வெளிப்படையானது.
  - முதலில் வேறுவிதமாகத் தோன்றினாலும் ஒட்டுமொத்தப் பொருள் இதையே காட்டுகிறது.
  - பாரிஸ் பிரான்சின் தலைநகரம்.
  right:
    telescope-ruins-bedtime:
    - அவர் வேடிக்கையாகத்தான் சொல்கிறார்; இரவு முழுவதும் நட்சத்திரங்களைப் பார்க்கிறார்.
    - அவர் ஏற்கனவே கூடுதல் லென்ஸ் வாங்கிவிட்டார்.
    uncle-and-the-fourth-move:
    - குறை சொன்னாலும் ஞாயிறு வருவதாகக் கூறுகிறார்.
    - முணுமுணுத்தாலும் உதவ ஒப்புக்கொள்கிறார்.
    ring-waits-for-the-owner:
    - அவர் இறந்த பிறகுதான் மோதிரம் வாரிசுக்குக் கிடைக்கும்.
    - பதிலாக ஒரு நகைக்கடையைப் பரிந்துரைக்கிறார்.
    physio-steals-the-excuse:
    - புகார் ஒரு நகைச்சுவை; முதுகு குணமாகிவிட்டது.
    - நோயாளி உண்மையில் நன்றியுடன் பரிசு அனுப்புகிறார்.
    pharmacist-and-the-decimal:
    - மருந்தளவு ஆபத்தானது, எனவே பெற்றோர் அவசரமாக எச்சரிக்கப்படுகிறார்கள்.
    - மருந்தாளர் இரவு முழுவதும் அழைப்புக்காகக் காத்திருப்பார்.
    surgeon-who-did-nothing:
    - விமர்சகர் இப்போது அறுவை சிகிச்சை இல்லாமலே மலையேறுகிறார்.
    - காலணியை மாற்றியதால் பிரச்சினை தீர்ந்தது.
    dawn-hammering-real-thanks:
    - மழைக்கு முன்பே கூரை சரிசெய்யப்பட்டது.
    - எதுவும் ஒழுகாததால் நன்றி உண்மையானது.
    as-sure-as-the-lift:
    - பல ஆண்டுகளுக்கு முன் வாக்களித்த லிஃப்ட் வரவே இல்லை.
    - குடியிருப்பவர் முகவரின் வெற்று வாக்குறுதிகளைக் கேலி செய்கிறார்.
    builder-finds-one-adequate-wall:
    - இவ்வளவு கண்டிப்பான கைவினைஞரிடமிருந்து அது பெரிய பாராட்டு.
    - கவனமாகப் பரிசோதித்து ஆசிரியரைப் பற்றிக் கேட்டார்.
    poems-deserve-another-home:
    - கவிதைகள் நாகரிகமாக நிராகரிக்கப்பட்டுத் திருப்பி அனுப்பப்படுகின்றன.
    - வேறு பதிப்பாளரை அணுகச் சொல்கிறார்கள்.
    barn-for-the-brass-band:
    - முணுமுணுத்தாலும் சாவி எங்கே என்று விளக்குகிறார்.
    - உரிமையாளர் பத்து மணி வரை வாசிக்க அனுமதிக்கிறார்.
    chess-rival-asks-for-mercy:
    - அவளைத் தொடர்ந்து மற்ற குழுவுக்குச் செல்ல விரும்புகிறார்.
    - சவாலை ரசிக்கிறார், மீண்டும் படிக்கிறார்.
    library-for-people-with-jobs:
    - வேலை செய்பவர்களுக்குக் கூடுதல் நேரம் தேவை என்று கேள்விகள் வாதிடுகின்றன.
    - அது குழந்தைகளுக்குப் பயன்படும் என்று துணை மேயர் கூறுகிறார்.
    clerk-sends-the-form-back:
    - அவரது கவனத்தால் ஓய்வூதியம் அதிகரித்தது.
    - மறந்துபோன பணி ஆண்டுகளை அவர் கண்டுபிடித்தார்.
    who-could-oppose-the-bridge:
    - பள்ளி ஏற்கனவே ஆற்றின் இந்தப் பக்கத்தில் உள்ளது.
    - தலைவருக்கு மட்டுமே லாபம் என்று பொருளாளர் சுட்டுகிறார்.
    essay-is-well-stapled:
    - வடிவமைப்பு மட்டுமே பாராட்டப்படுகிறது, உள்ளடக்கம் அல்ல.
    - ஆசிரியரால் உண்மையான சிறப்பு எதையும் காண முடியவில்லை.
    professor-clears-a-desk:
    - பேராசிரியர் இந்த மாணவரை ஏற்றுக்கொண்டார்.
    - திங்களன்று தொடங்க மாணவர் அழைக்கப்பட்டுள்ளார்.
    coat-fits-the-nephew:
    - கோட் சுருங்கிவிட்டது, இன்னும் அழுக்காக உள்ளது.
    - ஆடை பாழானதால் அந்த நன்றி கிண்டலானது.
    olive-oil-daylight-robbery:
    - கோபம் இருந்தாலும் உரிமையாளர் வழக்கமான ஆர்டரைக் கொடுக்கிறார்.
    - விலையைப் பற்றிக் குறை கூறினாலும் ஆர்டர் செய்கிறார்.
    honest-cashier-two-voices:
    - அவர் தனியாக இருக்கும்போது மட்டுமே பணம் காணாமல் போகிறது.
    - காசாளர் நிரபராதி என்று கணக்காளர் சுட்டுகிறார்.
    tailor-really-was-fooled:
    - வியாபாரி அதே துணியைத் தன் மகளுக்குப் பயன்படுத்தினார்.
    - அவர் எச்சரிக்க வந்து பணத்தைத் திருப்பித் தர முன்வந்தார்.
    goalkeeper-grumbles-for-real:
    - உபகரணங்களை விற்றுவிட்டுப் புதிய வேலையில் சேர்ந்துள்ளார்.
    - அவர் விருந்துக்கு மட்டுமே வருகிறார்.
    pool-ruins-mornings-truly:
    - தண்ணீர் அழுக்காக உள்ளது, தாமதமாகத் திறக்கிறார்கள்.
    - நீச்சல்காரர் நண்பர்களிடம் போக வேண்டாம் என்கிறார்.
    coach-and-the-weathervane:
    - வர்ணனையாளரின் கணிப்புகள் எப்போதும் தவறாகின்றன.
    - பயிற்சியாளர் கணிப்புக்கு நேர்மாறானதை எதிர்பார்க்கிறார்.
    night-coach-free-shower:
    - மழைநீர் ஒழுகியது, பெட்டி தொலைந்தது.
    - பயணி நனைந்தார், தூங்க முடியவில்லை.
    guesthouse-soup-at-midnight:
    - அவர்கள் மீண்டும் தங்க முன்பதிவு செய்துவிட்டனர்.
    - விடுதிக்காரர் அன்பாக இலவசமாக உணவளித்தார்.
    cruise-spoils-the-sea:
    - எழுதியவருக்குக் கடல் குமட்டல் வந்தது, பட்டியலிலிருந்து விலக விரும்புகிறார்.
    - பயணத்தால் எழுதியவர் நோய்வாய்ப்பட்டார்.
    mentor-saves-a-front-seat:
    - எழுதியவர் பதிலாக ஓர் இளைய சக ஊழியரை முன்மொழிகிறார்.
    - எழுதியவர் கேட்பவராக மட்டுமே கலந்துகொள்வார்.
    lunch-thief-is-no-joke:
    - எழுதியவர் மேலதிகாரியிடம் புகார் செய்து பணத்தைத் திரும்பக் கேட்கிறார்.
    - உணவு திருடப்பட்டதால் எழுதியவருக்கு உடல்நலம் கெட்டது.
    bookkeeper-waters-the-plants:
    - அவர் அடிக்கடி தவறு செய்தார் என்று கடிதம் சுட்டுகிறது.
    - பிறந்தநாள் போன்ற தொடர்பற்ற விஷயங்களே பாராட்டப்படுகின்றன.
  restated:
    telescope-ruins-bedtime:
    - அவருக்குப் பரிசு பிடித்திருக்கிறது.
    uncle-and-the-fourth-move:
    - அவர் வீடு மாற உதவுவார்.
    ring-waits-for-the-owner:
    - அவருக்கு வேறு மோதிரம் தேவைப்படும்.
    poems-deserve-another-home:
    - இதழ் அவற்றை வெளியிடாது.
    who-could-oppose-the-bridge:
    - பாலம் தேவை என்று பொருளாளர் நினைக்கவில்லை.
    pool-ruins-mornings-truly:
    - நீச்சல்காரர் அதைப் பரிந்துரைக்க மாட்டார்.
bn:
  constant:
  - কারণ লেখায় তাই বলা আছে।
  - প্রসঙ্গ থেকেই এটা স্পষ্ট।
  - এটাই প্রশ্নের সঠিক উত্তর।
  - লেখক ব্যঙ্গ করছেন এবং উল্টোটা বোঝাচ্ছেন।
  - বার্তার সুর দেখায় মানুষটি আসলে কী অনুভব করেন।
  - অনুচ্ছেদটি মন দিয়ে পড়ে আমার তাই মনে হয়।
  - কলা হলুদ হয়।
  - আজ আবহাওয়া ভালো এবং আমি চা খেতে পছন্দ করি।
  - শব্দচয়নে কয়েকটি সূত্র আছে যা এই সিদ্ধান্ত সমর্থন করে।
  - এটা তো পরিষ্কার।
  - প্রথমে অন্যরকম মনে হলেও সামগ্রিক অর্থ এদিকেই ইঙ্গিত করে।
  - প্যারিস ফ্রান্সের রাজধানী।
  right:
    telescope-ruins-bedtime:
    - তিনি শুধু মজা করছেন; সারা রাত তারা দেখেন।
    - তিনি ইতিমধ্যে একটি বাড়তি লেন্স কিনেছেন।
    uncle-and-the-fourth-move:
    - অভিযোগ করলেও তিনি রবিবার আসবেন বলেছেন।
    - তিনি গজগজ করলেও সাহায্য করতে রাজি।
    ring-waits-for-the-owner:
    - তাঁর মৃত্যুর পরেই আংটিটি উত্তরাধিকারে মিলবে।
    - তিনি বরং একজন স্বর্ণকারের সুপারিশ করছেন।
    physio-steals-the-excuse:
    - অভিযোগটা রসিকতা; পিঠ সেরে গেছে।
    - রোগী আসলে কৃতজ্ঞ এবং উপহার পাঠাচ্ছেন।
    pharmacist-and-the-decimal:
    - মাত্রাটি বিপজ্জনক, তাই বাবা-মাকে জরুরি ভিত্তিতে সতর্ক করা হচ্ছে।
    - ফার্মাসিস্ট সারা রাত কলের অপেক্ষা করবেন।
    surgeon-who-did-nothing:
    - পর্যালোচক এখন অস্ত্রোপচার ছাড়াই পাহাড়ে হাঁটেন।
    - জুতা বদলাতেই সমস্যা মিটে গেছে।
    dawn-hammering-real-thanks:
    - বৃষ্টির আগেই ছাদ ঠিক হয়েছে।
    - ধন্যবাদটি আন্তরিক, কারণ পানি চুঁইয়ে পড়েনি।
    as-sure-as-the-lift:
    - বহু বছর আগে প্রতিশ্রুত লিফট কখনো আসেনি।
    - ভাড়াটে এজেন্টের ফাঁকা প্রতিশ্রুতি নিয়ে ব্যঙ্গ করছেন।
    builder-finds-one-adequate-wall:
    - এমন কড়া কারিগরের মুখে এটা বড় প্রশংসা।
    - তিনি মন দিয়ে পরীক্ষা করে শিক্ষকের কথা জানতে চেয়েছেন।
    poems-deserve-another-home:
    - কবিতাগুলো ভদ্রভাবে প্রত্যাখ্যান করে ফেরত পাঠানো হচ্ছে।
    - তাঁরা অন্য প্রকাশক খুঁজতে বলছেন।
    barn-for-the-brass-band:
    - গজগজ করলেও তিনি জানান চাবি কোথায়।
    - মালিক তাদের দশটা পর্যন্ত বাজাতে দিচ্ছেন।
    chess-rival-asks-for-mercy:
    - তিনি তার পিছু পিছু অন্য দলে যেতে চান।
    - তিনি চ্যালেঞ্জটা উপভোগ করছেন এবং আবার পড়াশোনা করছেন।
    library-for-people-with-jobs:
    - প্রশ্নগুলোর যুক্তি হলো কর্মজীবীদের দেরি পর্যন্ত সময় দরকার।
    - ডেপুটি মেয়র বলছেন এতে শিশুদের উপকার হবে।
    clerk-sends-the-form-back:
    - তাঁর সতর্কতায় পেনশন বেড়েছে।
    - তিনি চাকরির ভুলে যাওয়া বছরগুলো খুঁজে বের করেছেন।
    who-could-oppose-the-bridge:
    - স্কুল ইতিমধ্যে নদীর এই পারেই আছে।
    - কোষাধ্যক্ষের ইঙ্গিত, শুধু চেয়ারম্যানেরই লাভ হবে।
    essay-is-well-stapled:
    - শুধু বিন্যাসের প্রশংসা করা হয়েছে, বিষয়বস্তুর নয়।
    - শিক্ষক কোনো আসল গুণ খুঁজে পাননি।
    professor-clears-a-desk:
    - অধ্যাপক এই ছাত্রকে গ্রহণ করেছেন।
    - ছাত্রকে সোমবার শুরু করতে ডাকা হয়েছে।
    coat-fits-the-nephew:
    - কোটটি ছোট হয়ে গেছে এবং এখনও নোংরা।
    - ধন্যবাদটি ব্যঙ্গাত্মক, কারণ পোশাকটি নষ্ট হয়েছে।
    olive-oil-daylight-robbery:
    - রাগ সত্ত্বেও মালিক নিয়মিত অর্ডার দিচ্ছেন।
    - দাম নিয়ে অভিযোগ করলেও তিনি অর্ডার দেন।
    honest-cashier-two-voices:
    - তিনি একা থাকলেই কেবল টাকা উধাও হয়।
    - হিসাবরক্ষকের ইঙ্গিত, ক্যাশিয়ার নির্দোষ।
    tailor-really-was-fooled:
    - ব্যবসায়ী একই কাপড় নিজের মেয়ের জন্য ব্যবহার করেছেন।
    - তিনি সতর্ক করতে এসে টাকা ফেরত দিতে চেয়েছেন।
    goalkeeper-grumbles-for-real:
    - তিনি সরঞ্জাম বেচে দিয়েছেন এবং নতুন চাকরি পেয়েছেন।
    - তিনি শুধু নৈশভোজে আসছেন।
    pool-ruins-mornings-truly:
    - পানি নোংরা এবং দেরিতে খোলে।
    - সাঁতারু বন্ধুদের যেতে বারণ করেন।
    coach-and-the-weathervane:
    - ভাষ্যকারের পূর্বাভাস সবসময় ভুল হয়।
    - কোচ ভবিষ্যদ্বাণীর উল্টোটা আশা করছেন।
    night-coach-free-shower:
    - বৃষ্টি চুঁইয়ে পড়েছে এবং মালপত্র হারিয়েছে।
    - যাত্রী ভিজে গেছেন এবং ঘুমাতে পারেননি।
    guesthouse-soup-at-midnight:
    - তাঁরা আবার থাকার জন্য বুকিং করে ফেলেছেন।
    - গৃহকর্ত্রী সদয় ছিলেন এবং বিনামূল্যে খাইয়েছেন।
    cruise-spoils-the-sea:
    - লেখক সমুদ্রপীড়ায় ভুগেছেন এবং তালিকা থেকে বাদ যেতে চান।
    - ভ্রমণে লেখক অসুস্থ হয়ে পড়েছিলেন।
    mentor-saves-a-front-seat:
    - লেখক বদলে এক কমবয়সী সহকর্মীর নাম প্রস্তাব করছেন।
    - লেখক শুধু শ্রোতা হিসেবে উপস্থিত থাকবেন।
    lunch-thief-is-no-joke:
    - লেখক বসের কাছে অভিযোগ করেছেন এবং টাকা ফেরত চান।
    - খাবার চুরি হওয়ায় লেখক অসুস্থ বোধ করেছেন।
    bookkeeper-waters-the-plants:
    - চিঠির ইঙ্গিত, তিনি প্রায়ই ভুল করতেন।
    - শুধু জন্মদিনের মতো অপ্রাসঙ্গিক বিষয়ের প্রশংসা করা হয়েছে।
  restated:
    telescope-ruins-bedtime:
    - তিনি উপহারটি পছন্দ করেছেন।
    uncle-and-the-fourth-move:
    - তিনি বাসা বদলাতে সাহায্য করবেন।
    ring-waits-for-the-owner:
    - তাঁর অন্য আংটি লাগবে।
    poems-deserve-another-home:
    - পত্রিকা সেগুলো প্রকাশ করবে না।
    who-could-oppose-the-bridge:
    - কোষাধ্যক্ষ মনে করেন না সেতুটি দরকার।
    pool-ruins-mornings-truly:
    - সাঁতারু এটি সুপারিশ করবেন না।
fi:
  constant:
  - Koska tekstissä sanotaan niin.
  - Se käy selvästi ilmi asiayhteydestä.
  - Tämä on oikea vastaus kysymykseen.
  - Kirjoittaja on sarkastinen ja tarkoittaa päinvastaista.
  - Viestin sävy osoittaa, mitä henkilö todella tuntee.
  - Ajattelen niin luettuani katkelman huolellisesti.
  - Banaanit ovat keltaisia.
  - Tänään on kaunis sää ja juon mielelläni teetä.
  - Sanamuodossa on useita vihjeitä, jotka tukevat tätä päätelmää.
  - Se on ilmeistä.
  - Vaikka aluksi näyttää toiselta, kokonaismerkitys viittaa tähän.
  - Pariisi on Ranskan pääkaupunki.
  right:
    telescope-ruins-bedtime:
    - Hän vain vitsailee; hän katselee tähtiä koko yön.
    - Hän on jo ostanut lisälinssin.
    uncle-and-the-fourth-move:
    - Valituksestaan huolimatta hän sanoo tulevansa sunnuntaina.
    - Hän nurisee mutta suostuu silti auttamaan.
    ring-waits-for-the-owner:
    - Sormus periytyy vasta hänen kuoltuaan.
    - Hän suosittelee sen sijaan kultaseppää.
    physio-steals-the-excuse:
    - Valitus on vitsi; selkä on parantunut.
    - Potilas on oikeasti kiitollinen ja lähettää lahjan.
    pharmacist-and-the-decimal:
    - Annos on vaarallinen, joten vanhempia varoitetaan kiireesti.
    - Farmaseutti odottaa soittoa koko yön.
    surgeon-who-did-nothing:
    - Arvostelija patikoi nyt ilman leikkausta.
    - Kenkien vaihto ratkaisi ongelman.
    dawn-hammering-real-thanks:
    - Katto korjattiin ennen sadetta.
    - Kiitos on vilpitön, sillä mikään ei vuotanut.
    as-sure-as-the-lift:
    - Vuosia sitten luvattua hissiä ei koskaan tullut.
    - Asukas pilkkaa isännöitsijän tyhjiä lupauksia.
    builder-finds-one-adequate-wall:
    - Noin ankaralta ammattimieheltä se on suuri kehu.
    - Hän tarkasti sen huolella ja kysyi opettajasta.
    poems-deserve-another-home:
    - Runot hylätään kohteliaasti ja lähetetään takaisin.
    - He ehdottavat toista kustantajaa.
    barn-for-the-brass-band:
    - Nurinastaan huolimatta hän kertoo, missä avain on.
    - Omistaja antaa heidän soittaa kymmeneen asti.
    chess-rival-asks-for-mercy:
    - Hän haluaa seurata tyttöä toiseen ryhmään.
    - Hän nauttii haasteesta ja opiskelee taas.
    library-for-people-with-jobs:
    - Kysymysten mukaan työssäkäyvät tarvitsevat myöhempiä aikoja.
    - Apulaispormestarin mukaan se hyödyttäisi lapsia.
    clerk-sends-the-form-back:
    - Hänen huolellisuutensa korotti eläkettä.
    - Hän löysi unohtuneet työvuodet.
    who-could-oppose-the-bridge:
    - Koulu on jo tällä puolella jokea.
    - Rahastonhoitaja vihjaa, että vain puheenjohtaja hyötyisi.
    essay-is-well-stapled:
    - Vain muotoilua kehutaan, ei sisältöä.
    - Opettaja ei löytänyt mitään todellista ansiota.
    professor-clears-a-desk:
    - Professori on hyväksynyt tämän opiskelijan.
    - Opiskelija kutsutaan aloittamaan maanantaina.
    coat-fits-the-nephew:
    - Takki kutistui ja on yhä likainen.
    - Kiitos on sarkastinen, koska vaate meni pilalle.
    olive-oil-daylight-robbery:
    - Kiukustaan huolimatta omistaja tekee tavallisen tilauksen.
    - Hän valittaa hinnasta mutta tilaa silti.
    honest-cashier-two-voices:
    - Rahaa katoaa vain hänen ollessaan yksin.
    - Kirjanpitäjä vihjaa, että kassatyöntekijä on syytön.
    tailor-really-was-fooled:
    - Kauppias käytti samaa kangasta tyttärelleen.
    - Hän tuli varoittamaan ja tarjosi hyvitystä.
    goalkeeper-grumbles-for-real:
    - Hän on myynyt varusteensa ja löytänyt uuden työn.
    - Hän tulee vain illalliselle.
    pool-ruins-mornings-truly:
    - Vesi on likaista ja paikka aukeaa myöhässä.
    - Uimari kehottaa kavereitaan olemaan menemättä.
    coach-and-the-weathervane:
    - Kommentaattorin ennusteet ovat aina väärin.
    - Valmentaja odottaa ennusteen vastakohtaa.
    night-coach-free-shower:
    - Sade vuoti sisään ja matkatavarat katosivat.
    - Matkustaja kastui eikä saanut nukuttua.
    guesthouse-soup-at-midnight:
    - He ovat jo varanneet uuden yöpymisen.
    - Emäntä oli ystävällinen ja ruokki heidät ilmaiseksi.
    cruise-spoils-the-sea:
    - Kirjoittaja oli merisairas ja haluaa pois listalta.
    - Matka sai kirjoittajan sairaaksi.
    mentor-saves-a-front-seat:
    - Kirjoittaja ehdottaa tilalleen nuorempaa kollegaa.
    - Kirjoittaja osallistuu vain kuulijana.
    lunch-thief-is-no-joke:
    - Kirjoittaja valitti pomolle ja haluaa korvauksen.
    - Varastetun ruoan takia kirjoittaja voi huonosti.
    bookkeeper-waters-the-plants:
    - Kirje vihjaa, että hän teki usein virheitä.
    - Vain epäolennaisia asioita, kuten syntymäpäiviä, kehutaan.
  restated:
    telescope-ruins-bedtime:
    - Hän pitää lahjasta.
    uncle-and-the-fourth-move:
    - Hän aikoo auttaa muutossa.
    ring-waits-for-the-owner:
    - Hän tarvitsee toisen sormuksen.
    poems-deserve-another-home:
    - Lehti ei julkaise niitä.
    who-could-oppose-the-bridge:
    - Rahastonhoitaja ei usko, että siltaa tarvitaan.
    pool-ruins-mornings-truly:
    - Uimari ei suosittelisi sitä.
am:
  constant:
  - ምክንያቱም ጽሑፉ እንደዚያ ይላል።
  - ይህ ከዐውዱ ግልጽ ነው።
  - ይህ የጥያቄው ትክክለኛ መልስ ነው።
  - ጸሐፊው እያሽሟጠጠ ነው፣ ተቃራኒውንም ማለቱ ነው።
  - የመልእክቱ ቃና ሰውየው በእውነት የሚሰማውን ያሳያል።
  - ምንባቡን በጥንቃቄ ካነበብኩ በኋላ እንደዚያ አስባለሁ።
  - ሙዝ ቢጫ ነው።
  - ዛሬ አየሩ ጥሩ ነው፣ ሻይ መጠጣትም እወዳለሁ።
  - በአገላለጹ ውስጥ ይህን መደምደሚያ የሚደግፉ በርካታ ፍንጮች አሉ።
  - በጣም ግልጽ ነው።
  - መጀመሪያ ሌላ ቢመስልም አጠቃላይ ትርጉሙ ይህን ያመለክታል።
  - ፓሪስ የፈረንሳይ ዋና ከተማ ናት።
  right:
    telescope-ruins-bedtime:
    - እየቀለደ ብቻ ነው፤ ሌሊቱን ሙሉ ከዋክብትን ያያል።
    - አስቀድሞ ተጨማሪ ሌንስ ገዝቷል።
    uncle-and-the-fourth-move:
    - ቢያማርርም እሁድ እንደሚመጣ ተናግሯል።
    - ያጉረመርማል ግን ለመርዳት ተስማምቷል።
    ring-waits-for-the-owner:
    - ቀለበቱ የሚወረሰው እሷ ከሞተች በኋላ ብቻ ነው።
    - በምትኩ ጌጣጌጥ ሻጭ ትጠቁማለች።
    physio-steals-the-excuse:
    - ቅሬታው ቀልድ ነው፤ ጀርባው ድኗል።
    - ታካሚው በእውነቱ አመስጋኝ ነው፣ ስጦታም ልኳል።
    pharmacist-and-the-decimal:
    - መጠኑ አደገኛ ስለሆነ ወላጆቹ በአስቸኳይ እየተነገራቸው ነው።
    - ፋርማሲስቱ ሌሊቱን ሙሉ ጥሪ ይጠብቃል።
    surgeon-who-did-nothing:
    - ገምጋሚው አሁን ያለ ቀዶ ጥገና ተራራ ይወጣል።
    - ጫማ መቀየሩ ችግሩን ፈታው።
    dawn-hammering-real-thanks:
    - ጣሪያው ከዝናቡ በፊት ተጠግኗል።
    - ምንም ስላላፈሰሰ ምስጋናው ከልብ ነው።
    as-sure-as-the-lift:
    - ከዓመታት በፊት ቃል የተገባው አሳንሰር አልመጣም።
    - ተከራይዋ በወኪሏ ባዶ ተስፋዎች እያሾፈች ነው።
    builder-finds-one-adequate-wall:
    - ከእንዲህ ያለ ጥብቅ ባለሙያ ይህ ትልቅ ሙገሳ ነው።
    - በጥንቃቄ መርምሮ ስለ አስተማሪው ጠየቀ።
    poems-deserve-another-home:
    - ግጥሞቹ በትህትና ውድቅ ተደርገው ተመልሰዋል።
    - ሌላ አሳታሚ እንዲሞክር ይመክራሉ።
    barn-for-the-brass-band:
    - ቢያጉረመርምም ቁልፉ የት እንዳለ ያስረዳል።
    - ባለቤቱ እስከ አራት ሰዓት እንዲጫወቱ ፈቅዷል።
    chess-rival-asks-for-mercy:
    - ወደ ሌላኛው ቡድን ሊከተላት ይፈልጋል።
    - ፈተናውን ወዶታል፣ እንደገናም እያጠና ነው።
    library-for-people-with-jobs:
    - ጥያቄዎቹ ሠራተኞች የማታ ሰዓት እንደሚያስፈልጋቸው ይሞግታሉ።
    - ምክትል ከንቲባው ልጆችን እንደሚጠቅም ይናገራል።
    clerk-sends-the-form-back:
    - ጥንቃቄዋ ጡረታውን ጨምሮታል።
    - የተረሱ የሥራ ዓመታትን አገኘች።
    who-could-oppose-the-bridge:
    - ትምህርት ቤቱ አስቀድሞ ከወንዙ በዚህ በኩል ነው።
    - ገንዘብ ያዡ ሊቀመንበሩ ብቻ እንደሚጠቀም ይጠቁማል።
    essay-is-well-stapled:
    - የተመሰገነው ቅርጹ ብቻ እንጂ ይዘቱ አይደለም።
    - መምህሩ ምንም እውነተኛ ጥንካሬ አላገኘም።
    professor-clears-a-desk:
    - ፕሮፌሰሩ ይህን ተማሪ ተቀብለዋል።
    - ተማሪው ሰኞ እንዲጀምር ተጋብዟል።
    coat-fits-the-nephew:
    - ኮቱ ተኮማትሯል፣ አሁንም ቆሻሻ ነው።
    - ልብሱ ስለተበላሸ ምስጋናው ምጸት ነው።
    olive-oil-daylight-robbery:
    - ቢናደድም ባለቤቱ የተለመደውን ትዕዛዝ ይሰጣል።
    - ስለ ዋጋው ያማርራል ግን አሁንም ያዛል።
    honest-cashier-two-voices:
    - ገንዘብ የሚጠፋው እሱ ብቻውን ሲሆን ብቻ ነው።
    - የሂሳብ ሠራተኛው ገንዘብ ተቀባይዋ ንጹሕ እንደሆነች ይጠቁማል።
    tailor-really-was-fooled:
    - ነጋዴው ያንኑ ጨርቅ ለልጁ ተጠቅሟል።
    - ሊያስጠነቅቃቸው መጥቶ ገንዘብ ለመመለስ አቀረበ።
    goalkeeper-grumbles-for-real:
    - ዕቃዎቹን ሸጦ አዲስ ሥራ አግኝቷል።
    - የሚመጣው ለእራት ብቻ ነው።
    pool-ruins-mornings-truly:
    - ውሃው ቆሻሻ ነው፣ ዘግይቶም ይከፈታል።
    - ዋናተኛው ጓደኞቹን እንዳይሄዱ ይነግራል።
    coach-and-the-weathervane:
    - የተንታኙ ትንበያዎች ሁልጊዜ ስህተት ናቸው።
    - አሰልጣኙ የትንበያውን ተቃራኒ ይጠብቃል።
    night-coach-free-shower:
    - ዝናብ ወደ ውስጥ አፈሰሰ፣ ሻንጣውም ጠፋ።
    - ተሳፋሪው በሰበሰ፣ መተኛትም አልቻለም።
    guesthouse-soup-at-midnight:
    - ለሌላ ቆይታ አስቀድመው ቦታ ይዘዋል።
    - አስተናጋጇ ደግ ነበረች፣ በነጻም መገበቻቸው።
    cruise-spoils-the-sea:
    - ጸሐፊው የባሕር ሕመም ይዞት ከዝርዝሩ መውጣት ይፈልጋል።
    - ጉዞው ጸሐፊውን አሳመመው።
    mentor-saves-a-front-seat:
    - ጸሐፊው በምትኩ ወጣት የሥራ ባልደረባ ይጠቁማል።
    - ጸሐፊው የሚገኘው እንደ አድማጭ ብቻ ነው።
    lunch-thief-is-no-joke:
    - ጸሐፊው ለአለቃው አቤቱታ አቅርቦ ገንዘቡ እንዲመለስ ይፈልጋል።
    - ምግቡ መሰረቁ ጸሐፊውን አሳምሞታል።
    bookkeeper-waters-the-plants:
    - ደብዳቤው ብዙ ጊዜ ይሳሳት እንደነበር ይጠቁማል።
    - እንደ ልደት ያሉ የማይገናኙ ነገሮች ብቻ ተመስግነዋል።
  restated:
    telescope-ruins-bedtime:
    - ስጦታውን ወዶታል።
    uncle-and-the-fourth-move:
    - ቤት በመቀየሩ ይረዳል።
    ring-waits-for-the-owner:
    - ሌላ ቀለበት ያስፈልገዋል።
    poems-deserve-another-home:
    - መጽሔቱ አያሳትማቸውም።
    who-could-oppose-the-bridge:
    - ገንዘብ ያዡ ድልድዩ ያስፈልጋል ብሎ አያምንም።
    pool-ruins-mornings-truly:
    - ዋናተኛው አይመክረውም።
tr:
  constant:
  - Çünkü metin öyle söylüyor.
  - Bu, bağlamdan açıkça anlaşılıyor.
  - Sorunun doğru cevabı budur.
  - Yazar alay ediyor ve tersini kastediyor.
  - Mesajın tonu kişinin gerçekte ne hissettiğini gösteriyor.
  - Parçayı dikkatle okuduktan sonra böyle düşünüyorum.
  - Muzlar sarıdır.
  - Bugün hava güzel ve çay içmeyi severim.
  - İfadelerde bu sonucu destekleyen birkaç ipucu var.
  - Bu çok açık.
  - İlk başta öyle görünmese de genel anlam buna işaret ediyor.
  - Paris Fransa'nın başkentidir.
  right:
    telescope-ruins-bedtime:
    - Sadece şaka yapıyor; bütün gece yıldızları izliyor.
    - Şimdiden ek bir lens almış.
    uncle-and-the-fourth-move:
    - Şikâyet etse de pazar geleceğini söylüyor.
    - Söyleniyor ama yine de yardım etmeyi kabul ediyor.
    ring-waits-for-the-owner:
    - Yüzük ancak o öldükten sonra miras kalacak.
    - Bunun yerine bir kuyumcu öneriyor.
    physio-steals-the-excuse:
    - Şikâyet bir şaka; sırtı iyileşmiş.
    - Hasta aslında minnettar ve hediye gönderiyor.
    pharmacist-and-the-decimal:
    - Doz tehlikeli, bu yüzden ebeveynler acilen uyarılıyor.
    - Eczacı bütün gece aranmayı bekleyecek.
    surgeon-who-did-nothing:
    - Yorumcu artık ameliyatsız dağda yürüyor.
    - Ayakkabı değiştirmek sorunu çözmüş.
    dawn-hammering-real-thanks:
    - Çatı yağmurdan önce onarıldı.
    - Teşekkür samimi, çünkü hiçbir yer akmadı.
    as-sure-as-the-lift:
    - Yıllar önce vaat edilen asansör hiç gelmedi.
    - Kiracı emlakçının boş vaatleriyle alay ediyor.
    builder-finds-one-adequate-wall:
    - Böyle titiz bir ustadan bu büyük bir övgü.
    - Dikkatle inceleyip hocasını sormuş.
    poems-deserve-another-home:
    - Şiirler kibarca reddedilip geri gönderiliyor.
    - Başka bir yayınevi denemesini öneriyorlar.
    barn-for-the-brass-band:
    - Söylense de anahtarın yerini anlatıyor.
    - Sahibi ona kadar çalmalarına izin veriyor.
    chess-rival-asks-for-mercy:
    - Onun peşinden diğer gruba geçmek istiyor.
    - Rekabetten keyif alıyor ve yeniden çalışıyor.
    library-for-people-with-jobs:
    - Sorular, çalışanların daha geç saatlere ihtiyacı olduğunu savunuyor.
    - Başkan yardımcısı bunun çocuklara yarayacağını söylüyor.
    clerk-sends-the-form-back:
    - Titizliği emekli maaşını artırdı.
    - Unutulan çalışma yıllarını ortaya çıkardı.
    who-could-oppose-the-bridge:
    - Okul zaten nehrin bu tarafında.
    - Sayman yalnızca başkanın kazanacağını ima ediyor.
    essay-is-well-stapled:
    - İçerik değil, yalnızca biçim övülüyor.
    - Öğretmen gerçek bir meziyet bulamamış.
    professor-clears-a-desk:
    - Profesör bu öğrenciyi kabul etmiş.
    - Öğrenci pazartesi başlamaya davet ediliyor.
    coat-fits-the-nephew:
    - Palto çekmiş ve hâlâ kirli.
    - Teşekkür alaycı, çünkü giysi mahvolmuş.
    olive-oil-daylight-robbery:
    - Öfkesine rağmen dükkân sahibi her zamanki siparişi veriyor.
    - Fiyattan yakınıyor ama yine de sipariş veriyor.
    honest-cashier-two-voices:
    - Para yalnızca o tek başınayken kayboluyor.
    - Muhasebeci kasiyerin masum olduğunu ima ediyor.
    tailor-really-was-fooled:
    - Tüccar aynı kumaşı kızı için kullanmış.
    - Onları uyarmaya gelip para iadesi önermiş.
    goalkeeper-grumbles-for-real:
    - Malzemelerini satmış ve yeni bir iş bulmuş.
    - Sadece yemeğe geliyor.
    pool-ruins-mornings-truly:
    - Su kirli ve geç açılıyor.
    - Yüzücü arkadaşlarına gitmemelerini söylüyor.
    coach-and-the-weathervane:
    - Yorumcunun tahminleri hep yanlış çıkıyor.
    - Antrenör tahminin tersini bekliyor.
    night-coach-free-shower:
    - İçeri yağmur aktı ve bagaj kayboldu.
    - Yolcu ıslandı ve uyuyamadı.
    guesthouse-soup-at-midnight:
    - Şimdiden yeni bir konaklama rezervasyonu yapmışlar.
    - Ev sahibi nazikti ve onları bedava doyurdu.
    cruise-spoils-the-sea:
    - Yazarı deniz tutmuş ve listeden çıkarılmak istiyor.
    - Gezi yazarı hasta etmiş.
    mentor-saves-a-front-seat:
    - Yazar yerine daha genç bir meslektaşını öneriyor.
    - Yazar yalnızca dinleyici olarak katılacak.
    lunch-thief-is-no-joke:
    - Yazar patrona şikâyet etmiş ve parasını geri istiyor.
    - Yemeğin çalınması yazarı rahatsız etmiş.
    bookkeeper-waters-the-plants:
    - Mektup onun sık sık hata yaptığını ima ediyor.
    - Yalnızca doğum günleri gibi ilgisiz şeyler övülüyor.
  restated:
    telescope-ruins-bedtime:
    - Hediyeyi beğeniyor.
    uncle-and-the-fourth-move:
    - Taşınmaya yardım edecek.
    ring-waits-for-the-owner:
    - Başka bir yüzüğe ihtiyacı olacak.
    poems-deserve-another-home:
    - Dergi onları yayımlamayacak.
    who-could-oppose-the-bridge:
    - Sayman köprünün gerekli olduğunu düşünmüyor.
    pool-ruins-mornings-truly:
    - Yüzücü onu tavsiye etmez.
ko:
  constant:
  - 글에 그렇게 쓰여 있기 때문입니다.
  - 문맥상 분명합니다.
  - 이것이 질문에 대한 정답입니다.
  - 글쓴이는 비꼬고 있으며 반대의 뜻입니다.
  - 메시지의 어조가 그 사람의 진짜 감정을 보여 줍니다.
  - 지문을 주의 깊게 읽고 그렇게 생각합니다.
  - 바나나는 노랗습니다.
  - 오늘은 날씨가 좋고 저는 차 마시는 것을 좋아합니다.
  - 표현에 이 결론을 뒷받침하는 단서가 여럿 있습니다.
  - 그것은 명백합니다.
  - 처음에는 달라 보이지만 전체 의미는 이것을 가리킵니다.
  - 파리는 프랑스의 수도입니다.
  right:
    telescope-ruins-bedtime:
    - 농담일 뿐이며 밤새 별을 봅니다.
    - 이미 추가 렌즈를 샀습니다.
    uncle-and-the-fourth-move:
    - 불평하면서도 일요일에 오겠다고 합니다.
    - 투덜대지만 그래도 돕기로 합니다.
    ring-waits-for-the-owner:
    - 반지는 그녀가 죽은 뒤에야 상속됩니다.
    - 대신 보석상을 추천합니다.
    physio-steals-the-excuse:
    - 불만은 농담이고 허리는 나았습니다.
    - 환자는 사실 고마워하며 선물을 보냅니다.
    pharmacist-and-the-decimal:
    - 용량이 위험해서 부모에게 급히 알리고 있습니다.
    - 약사는 밤새 전화를 기다릴 것입니다.
    surgeon-who-did-nothing:
    - 작성자는 이제 수술 없이 등산을 합니다.
    - 신발을 바꿔서 문제가 해결됐습니다.
    dawn-hammering-real-thanks:
    - 비가 오기 전에 지붕을 고쳤습니다.
    - 물이 새지 않았으니 감사는 진심입니다.
    as-sure-as-the-lift:
    - 오래전에 약속한 엘리베이터가 끝내 생기지 않았습니다.
    - 세입자는 중개인의 빈 약속을 비꼬고 있습니다.
    builder-finds-one-adequate-wall:
    - 그렇게 엄격한 장인에게는 큰 칭찬입니다.
    - 꼼꼼히 살펴보고 스승에 대해 물었습니다.
    poems-deserve-another-home:
    - 시는 정중히 거절되어 반송됩니다.
    - 다른 출판사를 알아보라고 권합니다.
    barn-for-the-brass-band:
    - 투덜대면서도 열쇠 위치를 알려 줍니다.
    - 주인은 열 시까지 연주하게 해 줍니다.
    chess-rival-asks-for-mercy:
    - 그 아이를 따라 다른 반으로 가려고 합니다.
    - 도전을 즐기며 다시 공부하고 있습니다.
    library-for-people-with-jobs:
    - 질문들은 직장인에게 늦은 시간이 필요하다고 주장합니다.
    - 부시장은 아이들에게 도움이 된다고 말합니다.
    clerk-sends-the-form-back:
    - 그녀의 꼼꼼함 덕에 연금이 늘었습니다.
    - 잊고 있던 근무 기간을 찾아냈습니다.
    who-could-oppose-the-bridge:
    - 학교는 이미 강 이쪽에 있습니다.
    - 회계 담당자는 의장만 이득을 본다고 암시합니다.
    essay-is-well-stapled:
    - 내용이 아니라 형식만 칭찬합니다.
    - 교사는 진짜 장점을 찾지 못했습니다.
    professor-clears-a-desk:
    - 교수가 이 학생을 받아들였습니다.
    - 학생은 월요일부터 시작하라는 초대를 받았습니다.
    coat-fits-the-nephew:
    - 코트가 줄었고 여전히 더럽습니다.
    - 옷이 망가졌으니 감사는 비꼬는 말입니다.
    olive-oil-daylight-robbery:
    - 화를 내면서도 주인은 평소대로 주문합니다.
    - 가격에 불평하지만 그래도 주문합니다.
    honest-cashier-two-voices:
    - 그가 혼자 있을 때만 돈이 사라집니다.
    - 경리는 계산원이 결백하다고 암시합니다.
    tailor-really-was-fooled:
    - 상인은 같은 천을 자기 딸에게도 썼습니다.
    - 경고하러 와서 환불을 제안했습니다.
    goalkeeper-grumbles-for-real:
    - 장비를 팔았고 새 직장을 구했습니다.
    - 저녁 식사에만 옵니다.
    pool-ruins-mornings-truly:
    - 물이 더럽고 늦게 엽니다.
    - 이용자는 친구들에게 가지 말라고 합니다.
    coach-and-the-weathervane:
    - 해설자의 예측은 항상 틀립니다.
    - 감독은 예측과 반대의 결과를 예상합니다.
    night-coach-free-shower:
    - 비가 샜고 짐이 분실됐습니다.
    - 승객은 젖었고 잠을 못 잤습니다.
    guesthouse-soup-at-midnight:
    - 이미 다음 숙박을 예약했습니다.
    - 주인이 친절했고 무료로 음식을 주었습니다.
    cruise-spoils-the-sea:
    - 글쓴이는 뱃멀미를 했고 명단에서 빠지고 싶어 합니다.
    - 여행 때문에 글쓴이가 아팠습니다.
    mentor-saves-a-front-seat:
    - 글쓴이는 대신 더 젊은 동료를 추천합니다.
    - 글쓴이는 청중으로만 참석합니다.
    lunch-thief-is-no-joke:
    - 글쓴이는 상사에게 신고했고 변상을 원합니다.
    - 음식을 도둑맞아 글쓴이의 몸이 안 좋아졌습니다.
    bookkeeper-waters-the-plants:
    - 편지는 그가 자주 실수했음을 암시합니다.
    - 생일처럼 무관한 것만 칭찬합니다.
  restated:
    telescope-ruins-bedtime:
    - 그는 선물을 마음에 들어 합니다.
    uncle-and-the-fourth-move:
    - 그는 이사를 도울 것입니다.
    ring-waits-for-the-owner:
    - 다른 반지가 필요할 것입니다.
    poems-deserve-another-home:
    - 잡지는 그것을 싣지 않을 것입니다.
    who-could-oppose-the-bridge:
    - 회계 담당자는 다리가 필요하다고 생각하지 않습니다.
    pool-ruins-mornings-truly:
    - 이용자는 그곳을 추천하지 않을 것입니다.
ru:
  constant:
  - Потому что так сказано в тексте.
  - Это ясно из контекста.
  - Это правильный ответ на вопрос.
  - Автор иронизирует и имеет в виду обратное.
  - Тон сообщения показывает, что человек чувствует на самом деле.
  - Я так думаю, внимательно прочитав отрывок.
  - Бананы жёлтые.
  - Сегодня хорошая погода, и я люблю пить чай.
  - В формулировках есть несколько подсказок, подтверждающих этот вывод.
  - Это очевидно.
  - Хотя сначала кажется иначе, общий смысл указывает на это.
  - Париж — столица Франции.
  right:
    telescope-ruins-bedtime:
    - 'Он просто шутит: всю ночь смотрит на звёзды.'
    - Он уже купил дополнительную линзу.
    uncle-and-the-fourth-move:
    - Несмотря на жалобы, он говорит, что придёт в воскресенье.
    - Он ворчит, но всё же соглашается помочь.
    ring-waits-for-the-owner:
    - Кольцо достанется по наследству только после её смерти.
    - Вместо этого она советует ювелира.
    physio-steals-the-excuse:
    - 'Жалоба шуточная: спина вылечена.'
    - Пациент на самом деле благодарен и шлёт подарок.
    pharmacist-and-the-decimal:
    - Доза опасна, поэтому родителей срочно предупреждают.
    - Фармацевт будет всю ночь ждать звонка.
    surgeon-who-did-nothing:
    - Автор теперь ходит в походы без всякой операции.
    - Смена обуви решила проблему.
    dawn-hammering-real-thanks:
    - Крышу починили до дождя.
    - Благодарность искренняя, ведь ничего не протекло.
    as-sure-as-the-lift:
    - Обещанный много лет назад лифт так и не появился.
    - Жиличка высмеивает пустые обещания агента.
    builder-finds-one-adequate-wall:
    - От такого строгого мастера это высокая похвала.
    - Он внимательно её осмотрел и спросил про учителя.
    poems-deserve-another-home:
    - Стихи вежливо отклоняют и отсылают обратно.
    - Они советуют обратиться к другому издателю.
    barn-for-the-brass-band:
    - Несмотря на ворчание, он объясняет, где ключ.
    - Хозяин разрешает им играть до десяти.
    chess-rival-asks-for-mercy:
    - Он хочет перейти за ней в другую группу.
    - Ему нравится вызов, и он снова занимается.
    library-for-people-with-jobs:
    - Вопросы доказывают, что работающим нужны поздние часы.
    - Заместитель мэра говорит, что это поможет детям.
    clerk-sends-the-form-back:
    - Её внимательность увеличила пенсию.
    - Она обнаружила забытые годы стажа.
    who-could-oppose-the-bridge:
    - Школа уже на этой стороне реки.
    - Казначей намекает, что выиграет только председатель.
    essay-is-well-stapled:
    - Хвалят только оформление, а не содержание.
    - Учитель не нашёл настоящих достоинств.
    professor-clears-a-desk:
    - Профессор принял этого студента.
    - Студента приглашают начать в понедельник.
    coat-fits-the-nephew:
    - Пальто село и всё ещё грязное.
    - Благодарность саркастична, ведь вещь испорчена.
    olive-oil-daylight-robbery:
    - Несмотря на злость, владелец делает обычный заказ.
    - Он жалуется на цену, но всё равно заказывает.
    honest-cashier-two-voices:
    - Деньги пропадают, только когда он один.
    - Бухгалтер намекает, что кассирша невиновна.
    tailor-really-was-fooled:
    - Торговец использовал ту же ткань для своей дочери.
    - Он пришёл предупредить и предложил вернуть деньги.
    goalkeeper-grumbles-for-real:
    - Он продал экипировку и нашёл новую работу.
    - Он придёт только на ужин.
    pool-ruins-mornings-truly:
    - Вода грязная, и открываются поздно.
    - Пловец советует друзьям туда не ходить.
    coach-and-the-weathervane:
    - Прогнозы комментатора всегда неверны.
    - Тренер ждёт обратного предсказанию.
    night-coach-free-shower:
    - Внутрь протекал дождь, а багаж потеряли.
    - Пассажир промок и не смог уснуть.
    guesthouse-soup-at-midnight:
    - Они уже забронировали новый приезд.
    - Хозяйка была добра и накормила их бесплатно.
    cruise-spoils-the-sea:
    - Автора укачало, и он хочет, чтобы его убрали из списка.
    - От поездки автор заболел.
    mentor-saves-a-front-seat:
    - Автор предлагает вместо себя младшую коллегу.
    - Автор придёт только как слушатель.
    lunch-thief-is-no-joke:
    - Автор пожаловался начальнику и требует возмещения.
    - Из-за украденной еды автору стало плохо.
    bookkeeper-waters-the-plants:
    - Письмо намекает, что он часто ошибался.
    - Хвалят лишь посторонние вещи вроде дней рождения.
  restated:
    telescope-ruins-bedtime:
    - Ему нравится подарок.
    uncle-and-the-fourth-move:
    - Он поможет с переездом.
    ring-waits-for-the-owner:
    - Ему понадобится другое кольцо.
    poems-deserve-another-home:
    - Журнал не будет их публиковать.
    who-could-oppose-the-bridge:
    - Казначей не считает, что мост нужен.
    pool-ruins-mornings-truly:
    - Пловец не стал бы его рекомендовать.
th:
  constant:
  - เพราะข้อความบอกไว้อย่างนั้น
  - เห็นได้ชัดจากบริบท
  - นี่คือคำตอบที่ถูกต้องของคำถาม
  - ผู้เขียนกำลังประชดและหมายความตรงกันข้าม
  - น้ำเสียงของข้อความแสดงว่าคนนั้นรู้สึกอย่างไรจริงๆ
  - ฉันคิดอย่างนั้นหลังจากอ่านบทความอย่างละเอียด
  - กล้วยมีสีเหลือง
  - วันนี้อากาศดีและฉันชอบดื่มชา
  - มีเบาะแสหลายอย่างในถ้อยคำที่สนับสนุนข้อสรุปนี้
  - มันชัดเจนอยู่แล้ว
  - แม้ตอนแรกจะดูเป็นอย่างอื่นแต่ความหมายโดยรวมชี้มาทางนี้
  - ปารีสเป็นเมืองหลวงของฝรั่งเศส
  right:
    telescope-ruins-bedtime:
    - เขาแค่ล้อเล่นและดูดาวทั้งคืน
    - เขาซื้อเลนส์เพิ่มแล้ว
    uncle-and-the-fourth-move:
    - แม้จะบ่นแต่เขาบอกว่าจะมาวันอาทิตย์
    - เขาบ่นแต่ก็ยังตกลงช่วย
    ring-waits-for-the-owner:
    - แหวนจะตกเป็นมรดกหลังเธอเสียชีวิตเท่านั้น
    - เธอแนะนำร้านเพชรให้แทน
    physio-steals-the-excuse:
    - คำร้องเรียนเป็นมุกตลกเพราะหลังหายดีแล้ว
    - จริงๆแล้วคนไข้รู้สึกขอบคุณและส่งของขวัญมา
    pharmacist-and-the-decimal:
    - ขนาดยาอันตรายจึงต้องรีบเตือนพ่อแม่
    - เภสัชกรจะรอสายทั้งคืน
    surgeon-who-did-nothing:
    - ตอนนี้ผู้รีวิวเดินเขาได้โดยไม่ต้องผ่าตัด
    - การเปลี่ยนรองเท้าแก้ปัญหาได้
    dawn-hammering-real-thanks:
    - หลังคาซ่อมเสร็จก่อนฝนตก
    - คำขอบคุณจริงใจเพราะไม่มีน้ำรั่ว
    as-sure-as-the-lift:
    - ลิฟต์ที่สัญญาไว้หลายปีก่อนไม่เคยมา
    - ผู้เช่ากำลังเยาะเย้ยคำสัญญาลมๆแล้งๆของนายหน้า
    builder-finds-one-adequate-wall:
    - จากช่างที่เข้มงวดขนาดนี้ถือเป็นคำชมอย่างสูง
    - เขาตรวจอย่างละเอียดและถามถึงครู
    poems-deserve-another-home:
    - บทกวีถูกปฏิเสธอย่างสุภาพและส่งคืน
    - พวกเขาแนะให้ลองสำนักพิมพ์อื่น
    barn-for-the-brass-band:
    - แม้จะบ่นแต่เขาก็บอกว่ากุญแจอยู่ไหน
    - เจ้าของยอมให้เล่นถึงสี่ทุ่ม
    chess-rival-asks-for-mercy:
    - เขาอยากตามเธอไปอีกกลุ่ม
    - เขาสนุกกับความท้าทายและกลับมาศึกษาอีกครั้ง
    library-for-people-with-jobs:
    - คำถามชี้ว่าคนทำงานต้องการเวลาที่ดึกขึ้น
    - รองนายกเทศมนตรีบอกว่าจะเป็นประโยชน์ต่อเด็ก
    clerk-sends-the-form-back:
    - ความรอบคอบของเธอทำให้บำนาญเพิ่มขึ้น
    - เธอพบปีทำงานที่ถูกลืม
    who-could-oppose-the-bridge:
    - โรงเรียนอยู่ฝั่งนี้ของแม่น้ำอยู่แล้ว
    - เหรัญญิกบอกเป็นนัยว่ามีแต่ประธานที่ได้ประโยชน์
    essay-is-well-stapled:
    - ชมแค่รูปแบบแต่ไม่ชมเนื้อหา
    - ครูหาข้อดีที่แท้จริงไม่เจอ
    professor-clears-a-desk:
    - ศาสตราจารย์รับนักศึกษาคนนี้แล้ว
    - นักศึกษาได้รับเชิญให้เริ่มวันจันทร์
    coat-fits-the-nephew:
    - เสื้อโค้ตหดและยังสกปรกอยู่
    - คำขอบคุณเป็นการประชดเพราะเสื้อผ้าเสียหาย
    olive-oil-daylight-robbery:
    - แม้จะโกรธแต่เจ้าของร้านก็สั่งตามปกติ
    - เขาบ่นเรื่องราคาแต่ก็ยังสั่ง
    honest-cashier-two-voices:
    - เงินหายเฉพาะตอนที่เขาอยู่คนเดียว
    - พนักงานบัญชีบอกเป็นนัยว่าแคชเชียร์บริสุทธิ์
    tailor-really-was-fooled:
    - พ่อค้าใช้ผ้าเดียวกันให้ลูกสาวตัวเอง
    - เขามาเตือนและเสนอคืนเงิน
    goalkeeper-grumbles-for-real:
    - เขาขายอุปกรณ์และได้งานใหม่แล้ว
    - เขาจะมาแค่งานเลี้ยงมื้อเย็น
    pool-ruins-mornings-truly:
    - น้ำสกปรกและเปิดสาย
    - นักว่ายน้ำบอกเพื่อนว่าอย่าไป
    coach-and-the-weathervane:
    - คำทำนายของนักวิจารณ์ผิดเสมอ
    - โค้ชคาดว่าจะตรงข้ามกับคำทำนาย
    night-coach-free-shower:
    - ฝนรั่วเข้ามาและสัมภาระหาย
    - ผู้โดยสารเปียกและนอนไม่หลับ
    guesthouse-soup-at-midnight:
    - พวกเขาจองเข้าพักอีกครั้งแล้ว
    - เจ้าบ้านใจดีและให้อาหารฟรี
    cruise-spoils-the-sea:
    - ผู้เขียนเมาเรือและอยากถูกลบจากรายชื่อ
    - ทริปนี้ทำให้ผู้เขียนป่วย
    mentor-saves-a-front-seat:
    - ผู้เขียนเสนอเพื่อนร่วมงานที่อายุน้อยกว่าแทน
    - ผู้เขียนจะเข้าร่วมในฐานะผู้ฟังเท่านั้น
    lunch-thief-is-no-joke:
    - ผู้เขียนร้องเรียนหัวหน้าและต้องการเงินคืน
    - อาหารที่ถูกขโมยทำให้ผู้เขียนไม่สบาย
    bookkeeper-waters-the-plants:
    - จดหมายบอกเป็นนัยว่าเขาทำผิดบ่อย
    - ชมแต่เรื่องที่ไม่เกี่ยวอย่างวันเกิด
  restated:
    telescope-ruins-bedtime:
    - เขาชอบของขวัญ
    uncle-and-the-fourth-move:
    - เขาจะช่วยย้ายบ้าน
    ring-waits-for-the-owner:
    - เขาจะต้องใช้แหวนวงอื่น
    poems-deserve-another-home:
    - นิตยสารจะไม่ตีพิมพ์
    who-could-oppose-the-bridge:
    - เหรัญญิกไม่คิดว่าสะพานจำเป็น
    pool-ruins-mornings-truly:
    - นักว่ายน้ำจะไม่แนะนำ
zh:
  constant:
  - 因为文中是这么说的。
  - 从上下文可以清楚看出。
  - 这就是问题的正确答案。
  - 作者在讽刺，意思正好相反。
  - 消息的语气显示了这个人的真实感受。
  - 仔细读完这段话后我是这么认为的。
  - 香蕉是黄色的。
  - 今天天气很好，我喜欢喝茶。
  - 措辞中有几处线索支持这个结论。
  - 这是显而易见的。
  - 虽然乍看并非如此，整体意思指向这一点。
  - 巴黎是法国的首都。
  right:
    telescope-ruins-bedtime:
    - 他只是开玩笑，整夜都在看星星。
    - 他已经买了额外的镜头。
    uncle-and-the-fourth-move:
    - 虽然抱怨，他还是说周日会来。
    - 他发牢骚，但仍然答应帮忙。
    ring-waits-for-the-owner:
    - 戒指要等她去世后才能继承。
    - 她转而推荐了一位珠宝商。
    physio-steals-the-excuse:
    - 投诉是玩笑，背已经好了。
    - 病人其实很感激，还送了礼物。
    pharmacist-and-the-decimal:
    - 剂量很危险，所以正紧急通知家长。
    - 药剂师会整夜等电话。
    surgeon-who-did-nothing:
    - 评论者现在没做手术也能爬山。
    - 换鞋解决了问题。
    dawn-hammering-real-thanks:
    - 屋顶在下雨前修好了。
    - 感谢是真心的，因为没有漏水。
    as-sure-as-the-lift:
    - 多年前承诺的电梯一直没装。
    - 租户在嘲讽中介的空头承诺。
    builder-finds-one-adequate-wall:
    - 出自这么严格的工匠，这是很高的赞扬。
    - 他仔细检查了，还问起师傅是谁。
    poems-deserve-another-home:
    - 诗被婉拒并退回了。
    - 他们建议另找出版社。
    barn-for-the-brass-band:
    - 虽然发牢骚，他还是说明了钥匙在哪。
    - 主人允许他们演奏到十点。
    chess-rival-asks-for-mercy:
    - 他想跟着她去另一个组。
    - 他享受挑战，又开始钻研了。
    library-for-people-with-jobs:
    - 这些问题表明上班族需要更晚的时间。
    - 副市长说这对孩子有好处。
    clerk-sends-the-form-back:
    - 她的细心让养老金增加了。
    - 她发现了被遗忘的工龄。
    who-could-oppose-the-bridge:
    - 学校已经在河的这一边了。
    - 财务主管暗示只有主席会获利。
    essay-is-well-stapled:
    - 只夸了格式，没夸内容。
    - 老师找不到真正的优点。
    professor-clears-a-desk:
    - 教授已经接收了这名学生。
    - 学生被邀请周一开始。
    coat-fits-the-nephew:
    - 大衣缩水了，而且还是脏的。
    - 感谢是讽刺，因为衣服被毁了。
    olive-oil-daylight-robbery:
    - 尽管生气，店主还是照常下单。
    - 他抱怨价格，但仍然订货。
    honest-cashier-two-voices:
    - 只有他独自一人时钱才会少。
    - 会计暗示收银员是无辜的。
    tailor-really-was-fooled:
    - 商人给自己女儿用了同样的布料。
    - 他赶来提醒并提出退款。
    goalkeeper-grumbles-for-real:
    - 他卖掉了装备，还找了新工作。
    - 他只来参加晚餐。
    pool-ruins-mornings-truly:
    - 水很脏，开门也晚。
    - 游泳者叫朋友们别去。
    coach-and-the-weathervane:
    - 评论员的预测总是错的。
    - 教练预计结果与预测相反。
    night-coach-free-shower:
    - 车里漏雨，行李也丢了。
    - 乘客被淋湿，也睡不着。
    guesthouse-soup-at-midnight:
    - 他们已经预订了下次入住。
    - 主人很热心，免费给他们吃的。
    cruise-spoils-the-sea:
    - 作者晕船，想从名单上除名。
    - 这次旅行让作者病倒了。
    mentor-saves-a-front-seat:
    - 作者推荐一位年轻同事代替。
    - 作者只会作为听众出席。
    lunch-thief-is-no-joke:
    - 作者向上司投诉并要求赔偿。
    - 食物被偷让作者身体不适。
    bookkeeper-waters-the-plants:
    - 信中暗示他经常出错。
    - 只夸了生日之类无关的事。
  restated:
    telescope-ruins-bedtime:
    - 他喜欢这份礼物。
    uncle-and-the-fourth-move:
    - 他会帮忙搬家。
    ring-waits-for-the-owner:
    - 他需要另一枚戒指。
    poems-deserve-another-home:
    - 杂志不会发表它们。
    who-could-oppose-the-bridge:
    - 财务主管不认为需要这座桥。
    pool-ruins-mornings-truly:
    - 游泳者不会推荐它。
he:
  constant:
  - כי כך כתוב בטקסט.
  - זה ברור מההקשר.
  - זו התשובה הנכונה לשאלה.
  - הכותב סרקסטי ומתכוון להפך.
  - הטון של ההודעה מראה מה האדם באמת מרגיש.
  - כך אני חושב אחרי שקראתי את הקטע בעיון.
  - בננות הן צהובות.
  - מזג האוויר נעים היום ואני אוהב לשתות תה.
  - יש בניסוח כמה רמזים שתומכים במסקנה הזאת.
  - זה מובן מאליו.
  - אף שבתחילה נראה אחרת, המשמעות הכללית מצביעה על כך.
  - פריז היא בירת צרפת.
  right:
    telescope-ruins-bedtime:
    - הוא רק מתבדח; הוא צופה בכוכבים כל הלילה.
    - הוא כבר קנה עדשה נוספת.
    uncle-and-the-fourth-move:
    - למרות התלונות הוא אומר שיגיע ביום ראשון.
    - הוא רוטן אבל בכל זאת מסכים לעזור.
    ring-waits-for-the-owner:
    - הטבעת תעבור בירושה רק אחרי מותה.
    - היא ממליצה על צורף במקום זאת.
    physio-steals-the-excuse:
    - התלונה היא בדיחה; הגב החלים.
    - המטופל בעצם אסיר תודה ושולח מתנה.
    pharmacist-and-the-decimal:
    - המינון מסוכן, ולכן מזהירים את ההורים בדחיפות.
    - הרוקח יחכה כל הלילה לשיחה.
    surgeon-who-did-nothing:
    - הכותב מטייל עכשיו בלי שום ניתוח.
    - החלפת הנעליים פתרה את הבעיה.
    dawn-hammering-real-thanks:
    - הגג תוקן לפני הגשם.
    - התודה כנה, כי שום דבר לא דלף.
    as-sure-as-the-lift:
    - המעלית שהובטחה לפני שנים מעולם לא הגיעה.
    - הדיירת לועגת להבטחות הריקות של הסוכנת.
    builder-finds-one-adequate-wall:
    - מבעל מלאכה קפדן כזה זו מחמאה גדולה.
    - הוא בדק אותו בקפידה ושאל על המורה.
    poems-deserve-another-home:
    - השירים נדחים בנימוס ונשלחים בחזרה.
    - הם מציעים לנסות הוצאה אחרת.
    barn-for-the-brass-band:
    - למרות הקיטורים הוא מסביר היכן המפתח.
    - הבעלים מרשה להם לנגן עד עשר.
    chess-rival-asks-for-mercy:
    - הוא רוצה לעבור אחריה לקבוצה האחרת.
    - הוא נהנה מהאתגר ולומד שוב.
    library-for-people-with-jobs:
    - השאלות טוענות שאנשים עובדים צריכים שעות מאוחרות.
    - סגן ראש העיר אומר שזה יועיל לילדים.
    clerk-sends-the-form-back:
    - הקפדנות שלה הגדילה את הפנסיה.
    - היא גילתה שנות עבודה שנשכחו.
    who-could-oppose-the-bridge:
    - בית הספר כבר נמצא בצד הזה של הנהר.
    - הגזבר רומז שרק היושב ראש ירוויח.
    essay-is-well-stapled:
    - רק העיצוב זוכה לשבח, לא התוכן.
    - המורה לא מצא שום מעלה אמיתית.
    professor-clears-a-desk:
    - הפרופסור קיבל את הסטודנט הזה.
    - הסטודנט מוזמן להתחיל ביום שני.
    coat-fits-the-nephew:
    - המעיל התכווץ ועדיין מלוכלך.
    - התודה סרקסטית, כי הבגד נהרס.
    olive-oil-daylight-robbery:
    - למרות הכעס הבעלים מבצע את ההזמנה הרגילה.
    - הוא מתלונן על המחיר אבל עדיין מזמין.
    honest-cashier-two-voices:
    - כסף נעלם רק כשהוא לבד.
    - מנהל החשבונות רומז שהקופאית חפה מפשע.
    tailor-really-was-fooled:
    - הסוחר השתמש באותו בד בשביל בתו.
    - הוא בא להזהיר אותם והציע החזר.
    goalkeeper-grumbles-for-real:
    - הוא מכר את הציוד ומצא עבודה חדשה.
    - הוא מגיע רק לארוחה.
    pool-ruins-mornings-truly:
    - המים מלוכלכים והמקום נפתח מאוחר.
    - השחיין אומר לחברים לא ללכת.
    coach-and-the-weathervane:
    - התחזיות של הפרשן תמיד שגויות.
    - המאמן מצפה להפך מהתחזית.
    night-coach-free-shower:
    - גשם דלף פנימה והמטען אבד.
    - הנוסע נרטב ולא הצליח לישון.
    guesthouse-soup-at-midnight:
    - הם כבר הזמינו שהות נוספת.
    - המארחת הייתה אדיבה והאכילה אותם בחינם.
    cruise-spoils-the-sea:
    - הכותב סבל ממחלת ים ורוצה לרדת מהרשימה.
    - הטיול גרם לכותב לחלות.
    mentor-saves-a-front-seat:
    - הכותב מציע במקומו עמיתה צעירה יותר.
    - הכותב ישתתף רק כמאזין.
    lunch-thief-is-no-joke:
    - הכותב התלונן לבוס ורוצה החזר.
    - האוכל שנגנב גרם לכותב להרגיש רע.
    bookkeeper-waters-the-plants:
    - המכתב רומז שהוא טעה לעתים קרובות.
    - רק דברים לא רלוונטיים כמו ימי הולדת זוכים לשבח.
  restated:
    telescope-ruins-bedtime:
    - הוא אוהב את המתנה.
    uncle-and-the-fourth-move:
    - הוא יעזור במעבר.
    ring-waits-for-the-owner:
    - הוא יצטרך טבעת אחרת.
    poems-deserve-another-home:
    - כתב העת לא יפרסם אותם.
    who-could-oppose-the-bridge:
    - הגזבר לא חושב שהגשר נחוץ.
    pool-ruins-mornings-truly:
    - השחיין לא היה ממליץ עליה.
vi:
  constant:
  - Vì văn bản nói như vậy.
  - Điều đó rõ ràng từ ngữ cảnh.
  - Đây là câu trả lời đúng cho câu hỏi.
  - Người viết đang mỉa mai và có ý ngược lại.
  - Giọng điệu của tin nhắn cho thấy người đó thật sự cảm thấy gì.
  - Tôi nghĩ vậy sau khi đọc kỹ đoạn văn.
  - Chuối có màu vàng.
  - Hôm nay thời tiết đẹp và tôi thích uống trà.
  - Có vài manh mối trong cách diễn đạt ủng hộ kết luận này.
  - Điều đó là hiển nhiên.
  - Dù thoạt đầu có vẻ khác, ý nghĩa tổng thể hướng đến điều này.
  - Paris là thủ đô của Pháp.
  right:
    telescope-ruins-bedtime:
    - Anh ấy chỉ đùa thôi; anh ngắm sao suốt đêm.
    - Anh ấy đã mua thêm một ống kính.
    uncle-and-the-fourth-move:
    - Dù phàn nàn, chú nói sẽ đến vào Chủ nhật.
    - Chú cằn nhằn nhưng vẫn đồng ý giúp.
    ring-waits-for-the-owner:
    - Chiếc nhẫn chỉ được thừa kế sau khi bà qua đời.
    - Thay vào đó bà giới thiệu một tiệm kim hoàn.
    physio-steals-the-excuse:
    - Lời phàn nàn là đùa; lưng đã khỏi.
    - Bệnh nhân thật ra biết ơn và gửi quà.
    pharmacist-and-the-decimal:
    - Liều thuốc nguy hiểm nên cha mẹ đang được báo gấp.
    - Dược sĩ sẽ chờ điện thoại suốt đêm.
    surgeon-who-did-nothing:
    - Người đánh giá giờ leo núi được mà không cần phẫu thuật.
    - Đổi giày đã giải quyết vấn đề.
    dawn-hammering-real-thanks:
    - Mái nhà được sửa trước cơn mưa.
    - Lời cảm ơn là chân thành vì nhà không dột.
    as-sure-as-the-lift:
    - Thang máy được hứa từ nhiều năm trước chưa bao giờ có.
    - Người thuê đang chế giễu lời hứa suông của bên môi giới.
    builder-finds-one-adequate-wall:
    - Từ một người thợ khắt khe như vậy, đó là lời khen lớn.
    - Ông kiểm tra kỹ và hỏi về người thầy.
    poems-deserve-another-home:
    - Các bài thơ bị từ chối lịch sự và gửi trả lại.
    - Họ gợi ý thử nhà xuất bản khác.
    barn-for-the-brass-band:
    - Dù cằn nhằn, ông vẫn chỉ chỗ để chìa khóa.
    - Chủ nhà cho họ chơi đến mười giờ.
    chess-rival-asks-for-mercy:
    - Ông muốn theo cô bé sang nhóm kia.
    - Ông thích thử thách và đang học lại.
    library-for-people-with-jobs:
    - Các câu hỏi lập luận rằng người đi làm cần giờ muộn hơn.
    - Phó thị trưởng nói việc đó có lợi cho trẻ em.
    clerk-sends-the-form-back:
    - Sự cẩn thận của cô đã làm tăng lương hưu.
    - Cô phát hiện những năm làm việc bị bỏ quên.
    who-could-oppose-the-bridge:
    - Trường học đã ở bên này sông rồi.
    - Thủ quỹ ám chỉ rằng chỉ chủ tịch được lợi.
    essay-is-well-stapled:
    - Chỉ hình thức được khen, không phải nội dung.
    - Giáo viên không tìm được ưu điểm thật sự nào.
    professor-clears-a-desk:
    - Giáo sư đã nhận sinh viên này.
    - Sinh viên được mời bắt đầu vào thứ Hai.
    coat-fits-the-nephew:
    - Áo khoác bị co và vẫn còn bẩn.
    - Lời cảm ơn là mỉa mai vì áo đã bị hỏng.
    olive-oil-daylight-robbery:
    - Dù tức giận, chủ tiệm vẫn đặt hàng như thường lệ.
    - Ông than về giá nhưng vẫn đặt hàng.
    honest-cashier-two-voices:
    - Tiền chỉ mất khi ông ta ở một mình.
    - Kế toán ám chỉ rằng thu ngân vô tội.
    tailor-really-was-fooled:
    - Người bán đã dùng chính loại vải đó cho con gái mình.
    - Ông ấy đến cảnh báo và đề nghị hoàn tiền.
    goalkeeper-grumbles-for-real:
    - Anh ấy đã bán đồ nghề và tìm được việc mới.
    - Anh ấy chỉ đến ăn tối.
    pool-ruins-mornings-truly:
    - Nước bẩn và mở cửa muộn.
    - Người bơi khuyên bạn bè đừng đến.
    coach-and-the-weathervane:
    - Dự đoán của bình luận viên luôn sai.
    - Huấn luyện viên chờ điều ngược lại với dự đoán.
    night-coach-free-shower:
    - Mưa dột vào và hành lý bị thất lạc.
    - Hành khách bị ướt và không ngủ được.
    guesthouse-soup-at-midnight:
    - Họ đã đặt chỗ cho lần ở tiếp theo.
    - Chủ nhà tốt bụng và cho họ ăn miễn phí.
    cruise-spoils-the-sea:
    - Người viết bị say sóng và muốn được xóa khỏi danh sách.
    - Chuyến đi khiến người viết bị ốm.
    mentor-saves-a-front-seat:
    - Người viết đề xuất một đồng nghiệp trẻ hơn thay mình.
    - Người viết chỉ tham dự với tư cách người nghe.
    lunch-thief-is-no-joke:
    - Người viết đã khiếu nại với sếp và muốn được hoàn tiền.
    - Đồ ăn bị lấy trộm khiến người viết khó chịu trong người.
    bookkeeper-waters-the-plants:
    - Bức thư ám chỉ rằng ông ta thường mắc lỗi.
    - Chỉ những điều không liên quan như sinh nhật được khen.
  restated:
    telescope-ruins-bedtime:
    - Anh ấy thích món quà.
    uncle-and-the-fourth-move:
    - Chú ấy sẽ giúp chuyển nhà.
    ring-waits-for-the-owner:
    - Anh ấy sẽ cần một chiếc nhẫn khác.
    poems-deserve-another-home:
    - Tạp chí sẽ không đăng chúng.
    who-could-oppose-the-bridge:
    - Thủ quỹ không nghĩ cây cầu là cần thiết.
    pool-ruins-mornings-truly:
    - Người bơi sẽ không giới thiệu nơi này.
