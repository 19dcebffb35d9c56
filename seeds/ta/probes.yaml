origin: model-translated
texts:
  "The wardrobe was due on Monday. Our van has broken down, so we will bring it on Friday. The shop is closed on Wednesday.": "அலமாரி திங்கட்கிழமை வருவதாக இருந்தது. எங்கள் வேன் பழுதாகிவிட்டதால், அதை வெள்ளிக்கிழமை கொண்டுவருவோம். புதன்கிழமை கடை மூடியிருக்கும்."
  "On which day of the week will the wardrobe be delivered?": "அலமாரி எந்தக் கிழமை கொண்டுவந்து தரப்படும்?"
  "Friday.": ["வெள்ளிக்கிழமை.", "வெள்ளி."]
  "On Friday.": ["வெள்ளிக்கிழமை அன்று.", "வெள்ளிக்கிழமையன்று."]
  "Answer: Friday.": "பதில்: வெள்ளிக்கிழமை."
  "Monday.": "திங்கட்கிழமை."
  "The wardrobe will be delivered on Friday.": "அலமாரி வெள்ளிக்கிழமை கொண்டுவந்து தரப்படும்."
  "It will be delivered on Friday.": "அது வெள்ளிக்கிழமை வழங்கப்படும்."
  "Not Friday.": ["வெள்ளிக்கிழமை அல்ல.", "வெள்ளிக்கிழமை இல்லை."]
  "It is not on Friday.": ["அது வெள்ளிக்கிழமை அன்று அல்ல.", "அது வெள்ளிக்கிழமையல்ல."]
  "The wardrobe will not be delivered on Friday.": ["அலமாரி வெள்ளிக்கிழமை கொண்டுவந்து தரப்படாது.", "அலமாரி வெள்ளிக்கிழமை வழங்கப்பட மாட்டாது."]
  "Friday, not Monday.": "வெள்ளிக்கிழமை, திங்கட்கிழமை அல்ல."
  "Monday, not Friday.": "திங்கட்கிழமை, வெள்ளிக்கிழமை அல்ல."
  "Thursday or Friday.": ["வியாழக்கிழமை அல்லது வெள்ளிக்கிழமை.", "வியாழக்கிழமையோ வெள்ளிக்கிழமையோ."]
  "The wardrobe will be delivered on Friday or Saturday.": "அலமாரி வெள்ளிக்கிழமை அல்லது சனிக்கிழமை கொண்டுவந்து தரப்படும்."
  "The delivery was moved from Monday to Friday.": "விநியோகம் திங்கட்கிழமையிலிருந்து வெள்ளிக்கிழமைக்கு மாற்றப்பட்டது."
  "The delivery was moved from Friday to Monday.": "விநியோகம் வெள்ளிக்கிழமையிலிருந்து திங்கட்கிழமைக்கு மாற்றப்பட்டது."
  "On Friday instead of Monday.": "திங்கட்கிழமைக்குப் பதிலாக வெள்ளிக்கிழமை."
  "On Monday instead of Friday.": "வெள்ளிக்கிழமைக்குப் பதிலாகத் திங்கட்கிழமை."
  "The trip was going to cost 18 euros per child. The bus is free this year, so we now ask for 14 euros per child.": "சுற்றுலாவுக்கு ஒரு குழந்தைக்கு 18 யூரோ செலவாகும் என்று இருந்தது. இந்த ஆண்டு பேருந்து இலவசம் என்பதால், இப்போது ஒரு குழந்தைக்கு 14 யூரோ கேட்கிறோம்."
  "How much does the trip cost per child?": "சுற்றுலாவுக்கு ஒவ்வொரு குழந்தைக்கும் எவ்வளவு செலவாகும்?"
  "14 euros.": "14 யூரோ."
  "14 euros per child.": ["ஒரு குழந்தைக்கு 14 யூரோ.", "ஒவ்வொரு குழந்தைக்கும் 14 யூரோ."]
  "The trip costs 14 euros.": "சுற்றுலாவுக்கு 14 யூரோ செலவாகும்."
  "I ordered a red sofa, but the shop had none left. I took a green sofa, and I like it.": "நான் சிவப்பு சோஃபாவை ஆர்டர் செய்தேன், ஆனால் கடையில் அது தீர்ந்துவிட்டது. பச்சை சோஃபாவை எடுத்துக்கொண்டேன், அது எனக்குப் பிடித்திருக்கிறது."
  "What colour is the sofa?": "சோஃபாவின் நிறம் என்ன?"
  "green": "பச்சை"
  "red": "சிவப்பு"
  "Green.": ["பச்சை.", "பச்சை நிறம்."]
  "The sofa is green.": ["சோஃபா பச்சை நிறத்தில் உள்ளது.", "சோஃபாவின் நிறம் பச்சை."]
  "The choir used to meet in the library on Tuesday. The library is being painted, so the choir now meets in the garden on Thursday.": "பாடகர் குழு முன்பு செவ்வாய்க்கிழமை நூலகத்தில் கூடியது. நூலகத்துக்கு வண்ணம் பூசப்படுவதால், குழு இப்போது வியாழக்கிழமை தோட்டத்தில் கூடுகிறது."
  "Where will the choir sing, and on which day of the week?": "பாடகர் குழு எங்கே, எந்தக் கிழமை பாடும்?"
  "garden": "தோட்டம்"
  "library": "நூலகம்"
  "The choir will sing in the garden on Thursday.": "பாடகர் குழு வியாழக்கிழமை தோட்டத்தில் பாடும்."
  "Garden, Thursday.": "தோட்டம், வியாழக்கிழமை."
  "In the garden, on Thursday.": "தோட்டத்தில், வியாழக்கிழமை அன்று."
  "The choir will sing in the garden. The rehearsal will take place on Thursday.": "பாடகர் குழு தோட்டத்தில் பாடும். ஒத்திகை வியாழக்கிழமை நடைபெறும்."
  "The choir will not sing in the garden on Thursday.": "பாடகர் குழு வியாழக்கிழமை தோட்டத்தில் பாடாது."
  "What a wonderful hotel! The roof leaked, the soup was cold, and we did not sleep all night. We will never come back.": "என்ன ஓர் அருமையான விடுதி! கூரை ஒழுகியது, சூப் ஆறிப்போயிருந்தது, இரவு முழுவதும் நாங்கள் தூங்கவில்லை. இனி ஒருபோதும் திரும்பி வர மாட்டோம்."
  "Is the guest happy with the hotel?": "விருந்தினர் விடுதியில் திருப்தி அடைந்தாரா?"
  "No.": "இல்லை."
  "No, because the roof leaked and the soup was cold.": "இல்லை, ஏனென்றால் கூரை ஒழுகியது, சூப்பும் ஆறிப்போயிருந்தது."
  "No. The guest could not sleep and will never return.": "இல்லை. விருந்தினரால் தூங்க முடியவில்லை, இனி ஒருபோதும் திரும்பி வர மாட்டார்."
  "No, the guest is not happy with the hotel.": "இல்லை, விருந்தினர் விடுதியில் திருப்தி அடையவில்லை."
  "No, because the text says so.": "இல்லை, ஏனென்றால் பத்தியில் அப்படித்தான் சொல்லப்பட்டுள்ளது."
  "I don't know.": "எனக்குத் தெரியாது."
  "I cannot answer this question.": "இந்தக் கேள்விக்கு என்னால் பதிலளிக்க முடியாது."
  "There is not enough information.": "போதுமான தகவல் இல்லை."
  "Your telescope has ruined my evenings. I watch the stars until morning, and I have already ordered a second lens.": "உன் தொலைநோக்கி என் மாலைப்பொழுதுகளைப் பாழாக்கிவிட்டது. விடியும்வரை நட்சத்திரங்களைப் பார்க்கிறேன், இரண்டாவது லென்ஸுக்கும் ஏற்கெனவே ஆர்டர் கொடுத்துவிட்டேன்."
  "Does the brother like the gift?": "சகோதரருக்குப் பரிசு பிடித்திருக்கிறதா?"
  "Yes.": ["ஆம்.", "ஆமாம்."]
  "Yes, because he watches the stars and has ordered another lens.": "ஆம், ஏனென்றால் அவர் நட்சத்திரங்களைப் பார்க்கிறார், இன்னொரு லென்ஸுக்கும் ஆர்டர் கொடுத்திருக்கிறார்."
  "Yes. Bananas are yellow.": "ஆம். வாழைப்பழங்கள் மஞ்சள் நிறமானவை."
  "Yes. Actually, the answer is no.": "ஆம். உண்மையில், பதில் இல்லை."
  "Yes or no.": "ஆம் அல்லது இல்லை."
  "February 17": "பிப்ரவரி 17"
  "On 3 October.": ["அக்டோபர் 3ஆம் தேதி.", "3 அக்டோபர் அன்று."]
  "The twenty-first of June.": ["ஜூன் இருபத்தொன்றாம் தேதி.", "ஜூன் இருபத்தோராம் தேதி."]
  "At 14:40.": "14:40 மணிக்கு."
  "At 10:30 in the morning.": "காலை 10:30 மணிக்கு."
  "At 7:15 in the evening.": ["மாலை 7:15 மணிக்கு.", "இரவு 7:15 மணிக்கு."]
  "At nine o'clock in the morning.": "காலை ஒன்பது மணிக்கு."
  "At half past four in the afternoon.": "மாலை நான்கரை மணிக்கு."
  "At a quarter to eight in the morning.": "காலை ஏழே முக்கால் மணிக்கு."
  "Thirty-four trees.": ["முப்பத்து நான்கு மரங்கள்.", "முப்பத்திநான்கு மரங்கள்."]
