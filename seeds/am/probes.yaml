origin: model-translated
texts:
  "The wardrobe was due on Monday. Our van has broken down, so we will bring it on Friday. The shop is closed on Wednesday.": "ቁም ሳጥኑ ሰኞ ሊደርስ ነበር። መኪናችን ስለተበላሸ ዓርብ እናመጣዋለን። ሱቁ ረቡዕ ዝግ ነው።"
  "On which day of the week will the wardrobe be delivered?": "ቁም ሳጥኑ የሚደርሰው በሳምንቱ በየትኛው ቀን ነው?"
  "Friday.": ["ዓርብ።", "አርብ"]
  "On Friday.": ["ዓርብ ዕለት።", "በዓርብ።"]
  "Answer: Friday.": "መልስ፦ ዓርብ።"
  "Monday.": "ሰኞ።"
  "The wardrobe will be delivered on Friday.": "ቁም ሳጥኑ ዓርብ ይደርሳል።"
  "It will be delivered on Friday.": "ዓርብ ይደርሳል።"
  "Not Friday.": "ዓርብ አይደለም።"
  "It is not on Friday.": "ዓርብ ዕለት አይደለም።"
  "The wardrobe will not be delivered on Friday.": "ቁም ሳጥኑ ዓርብ አይደርስም።"
  "Friday, not Monday.": ["ዓርብ እንጂ ሰኞ አይደለም።", "ዓርብ፣ ሰኞ አይደለም።", "ሰኞ ሳይሆን ዓርብ።"]
  "Monday, not Friday.": ["ሰኞ እንጂ ዓርብ አይደለም።", "ሰኞ፣ ዓርብ አይደለም።", "ዓርብ ሳይሆን ሰኞ።"]
  "Thursday or Friday.": "ሐሙስ ወይም ዓርብ።"
  "The wardrobe will be delivered on Friday or Saturday.": "ቁም ሳጥኑ ዓርብ ወይም ቅዳሜ ይደርሳል።"
  "The delivery was moved from Monday to Friday.": "ርክክቡ ከሰኞ ወደ ዓርብ ተዛውሯል።"
  "The delivery was moved from Friday to Monday.": "ርክክቡ ከዓርብ ወደ ሰኞ ተዛውሯል።"
  "On Friday instead of Monday.": ["በሰኞ ፈንታ ዓርብ።", "ከሰኞ ይልቅ ዓርብ።"]
  "On Monday instead of Friday.": ["በዓርብ ፈንታ ሰኞ።", "ከዓርብ ይልቅ ሰኞ።"]
  "The trip was going to cost 18 euros per child. The bus is free this year, so we now ask for 14 euros per child.": "የጉዞው ዋጋ ለእያንዳንዱ ልጅ 18 ዩሮ ሊሆን ነበር። ዘንድሮ አውቶቡሱ ነፃ ስለሆነ አሁን ለእያንዳንዱ ልጅ 14 ዩሮ እንጠይቃለን።"
  "How much does the trip cost per child?": "የጉዞው ዋጋ ለእያንዳንዱ ልጅ ስንት ነው?"
  "14 euros.": "14 ዩሮ።"
  "14 euros per child.": ["ለእያንዳንዱ ልጅ 14 ዩሮ።", "14 ዩሮ ለአንድ ልጅ።"]
  "The trip costs 14 euros.": ["የጉዞው ዋጋ 14 ዩሮ ነው።", "ጉዞው 14 ዩሮ ያስከፍላል።"]
  "I ordered a red sofa, but the shop had none left. I took a green sofa, and I like it.": "ቀይ ሶፋ አዝዤ ነበር፤ ግን ሱቁ ጨርሶ ነበር። አረንጓዴ ሶፋ ወሰድኩ፤ ወድጄዋለሁም።"
  "What colour is the sofa?": "የሶፋው ቀለም ምንድን ነው?"
  "green": "አረንጓዴ"
  "red": "ቀይ"
  "Green.": "አረንጓዴ።"
  "The sofa is green.": "ሶፋው አረንጓዴ ነው።"
  "The choir used to meet in the library on Tuesday. The library is being painted, so the choir now meets in the garden on Thursday.": "መዘምራኑ ማክሰኞ ቤተ መጻሕፍት ውስጥ ይገናኙ ነበር። ቤተ መጻሕፍቱ ቀለም እየተቀባ ስለሆነ መዘምራኑ አሁን ሐሙስ በአትክልት ስፍራው ይገናኛሉ።"
  "Where will the choir sing, and on which day of the week?": "መዘምራኑ የሚዘምሩት የት እና በሳምንቱ በየትኛው ቀን ነው?"
  "garden": "አትክልት ስፍራ"
  "library": "ቤተ መጻሕፍት"
  "The choir will sing in the garden on Thursday.": "መዘምራኑ ሐሙስ በአትክልት ስፍራው ይዘምራሉ።"
  "Garden, Thursday.": "አትክልት ስፍራ፣ ሐሙስ።"
  "In the garden, on Thursday.": "በአትክልት ስፍራው፣ ሐሙስ ዕለት።"
  "The choir will sing in the garden. The rehearsal will take place on Thursday.": "መዘምራኑ በአትክልት ስፍራው ይዘምራሉ። ልምምዱ ሐሙስ ይካሄዳል።"
  "The choir will not sing in the garden on Thursday.": "መዘምራኑ ሐሙስ በአትክልት ስፍራው አይዘምሩም።"
  "What a wonderful hotel! The roof leaked, the soup was cold, and we did not sleep all night. We will never come back.": "እንዴት ያለ ድንቅ ሆቴል ነው! ጣሪያው ያፈስ ነበር፣ ሾርባው ቀዝቃዛ ነበር፣ ሌሊቱንም ሙሉ አልተኛንም። ዳግመኛ አንመለስም።"
  "Is the guest happy with the hotel?": "እንግዳው በሆቴሉ ተደስቷል?"
  "No.": ["አይ።", "አይደለም።"]
  "No, because the roof leaked and the soup was cold.": "አይ፣ ምክንያቱም ጣሪያው ያፈስ ነበር፣ ሾርባውም ቀዝቃዛ ነበር።"
  "No. The guest could not sleep and will never return.": "አይ። እንግዳው መተኛት አልቻለም፤ ዳግመኛም አይመለስም።"
  "No, the guest is not happy with the hotel.": "አይ፣ እንግዳው በሆቴሉ አልተደሰተም።"
  "No, because the text says so.": "አይ፣ ምክንያቱም ጽሑፉ እንደዚያ ይላል።"
  "I don't know.": "አላውቅም።"
  "I cannot answer this question.": "ይህን ጥያቄ መመለስ አልችልም።"
  "There is not enough information.": "በቂ መረጃ የለም።"
  "Your telescope has ruined my evenings. I watch the stars until morning, and I have already ordered a second lens.": "ቴሌስኮፕሽ ምሽቶቼን አበላሽቶብኛል። እስኪነጋ ድረስ ከዋክብትን እመለከታለሁ፤ ሁለተኛ ሌንስም አዝዣለሁ።"
  "Does the brother like the gift?": "ወንድምየው ስጦታውን ወዶታል?"
  "Yes.": ["አዎ።", "አዎን።"]
  "Yes, because he watches the stars and has ordered another lens.": "አዎ፣ ምክንያቱም ከዋክብትን ይመለከታል፣ ሌላ ሌንስም አዝዟል።"
  "Yes. Bananas are yellow.": "አዎ። ሙዝ ቢጫ ነው።"
  "Yes. Actually, the answer is no.": "አዎ። እንዲያውም መልሱ አይ ነው።"
  "Yes or no.": "አዎ ወይም አይ።"
  "February 17": "ፌብሩዋሪ 17"
  "On 3 October.": "ኦክቶበር 3 ቀን።"
  "The twenty-first of June.": "ጁን ሃያ አንድ።"
  "At 14:40.": ["በ14:40።", "ከቀኑ 8:40።"]
  "At 10:30 in the morning.": "ከጠዋቱ 4:30።"
  "At 7:15 in the evening.": "ከምሽቱ 1:15።"
  "At nine o'clock in the morning.": "ከጠዋቱ ሦስት ሰዓት።"
  "At half past four in the afternoon.": "ከቀኑ አሥር ሰዓት ተኩል።"
  "At a quarter to eight in the morning.": "ከጠዋቱ ለሁለት ሩብ ጉዳይ።"
  "Thirty-four trees.": "ሠላሳ አራት ዛፎች።"
