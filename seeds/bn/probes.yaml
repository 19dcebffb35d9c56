origin: model-translated
texts:
  "The wardrobe was due on Monday. Our van has broken down, so we will bring it on Friday. The shop is closed on Wednesday.": "আলমারিটি সোমবার আসার কথা ছিল। আমাদের ভ্যান বিকল হয়ে গেছে, তাই সেটি শুক্রবার নিয়ে আসব। বুধবার দোকান বন্ধ থাকে।"
  "On which day of the week will the wardrobe be delivered?": "আলমারিটি সপ্তাহের কোন দিন পৌঁছে দেওয়া হবে?"
  "Friday.": "শুক্রবার।"
  "On Friday.": ["শুক্রবারে।", "শুক্রবার দিন।"]
  "Answer: Friday.": "উত্তর: শুক্রবার।"
  "Monday.": "সোমবার।"
  "The wardrobe will be delivered on Friday.": "আলমারিটি শুক্রবার পৌঁছে দেওয়া হবে।"
  "It will be delivered on Friday.": "এটি শুক্রবার পৌঁছে দেওয়া হবে।"
  "Not Friday.": ["শুক্রবার নয়।", "শুক্রবার না।"]
  "It is not on Friday.": "এটি শুক্রবারে নয়।"
  "The wardrobe will not be delivered on Friday.": "আলমারিটি শুক্রবার পৌঁছে দেওয়া হবে না।"
  "Friday, not Monday.": "শুক্রবার, সোমবার নয়।"
  "Monday, not Friday.": "সোমবার, শুক্রবার নয়।"
  "Thursday or Friday.": ["বৃহস্পতিবার বা শুক্রবার।", "বৃহস্পতিবার অথবা শুক্রবার।"]
  "The wardrobe will be delivered on Friday or Saturday.": "আলমারিটি শুক্রবার বা শনিবার পৌঁছে দেওয়া হবে।"
  "The delivery was moved from Monday to Friday.": ["ডেলিভারি সোমবার থেকে সরিয়ে শুক্রবারে নেওয়া হয়েছে।", "ডেলিভারি সোমবার থেকে শুক্রবারে সরানো হয়েছে।"]
  "The delivery was moved from Friday to Monday.": ["ডেলিভারি শুক্রবার থেকে সরিয়ে সোমবারে নেওয়া হয়েছে।", "ডেলিভারি শুক্রবার থেকে সোমবারে সরানো হয়েছে।"]
  "On Friday instead of Monday.": ["সোমবারের বদলে শুক্রবার।", "সোমবারের পরিবর্তে শুক্রবার।"]
  "On Monday instead of Friday.": "শুক্রবারের বদলে সোমবার।"
  "The trip was going to cost 18 euros per child. The bus is free this year, so we now ask for 14 euros per child.": "ভ্রমণের খরচ শিশুপ্রতি ১৮ ইউরো হওয়ার কথা ছিল। এ বছর বাসের ভাড়া লাগছে না, তাই এখন আমরা শিশুপ্রতি ১৪ ইউরো চাইছি।"
  "How much does the trip cost per child?": "ভ্রমণে শিশুপ্রতি কত খরচ পড়ে?"
  "14 euros.": ["১৪ ইউরো।", "14 ইউরো।"]
  "14 euros per child.": ["শিশুপ্রতি ১৪ ইউরো।", "প্রতি শিশুর জন্য ১৪ ইউরো।"]
  "The trip costs 14 euros.": ["ভ্রমণের খরচ ১৪ ইউরো।", "ভ্রমণে ১৪ ইউরো খরচ হয়।"]
  "I ordered a red sofa, but the shop had none left. I took a green sofa, and I like it.": "আমি একটি লাল সোফা অর্ডার করেছিলাম, কিন্তু দোকানে তা ফুরিয়ে গিয়েছিল। আমি একটি সবুজ সোফা নিয়েছি, আর সেটি আমার পছন্দ হয়েছে।"
  "What colour is the sofa?": "সোফাটির রং কী?"
  "green": "সবুজ"
  "red": "লাল"
  "Green.": ["সবুজ।", "সবুজ রঙের।"]
  "The sofa is green.": ["সোফাটি সবুজ।", "সোফাটির রং সবুজ।"]
  "The choir used to meet in the library on Tuesday. The library is being painted, so the choir now meets in the garden on Thursday.": "গানের দলটি আগে মঙ্গলবার গ্রন্থাগারে বসত। গ্রন্থাগারে রং করা হচ্ছে, তাই দলটি এখন বৃহস্পতিবার বাগানে বসে।"
  "Where will the choir sing, and on which day of the week?": "গানের দলটি কোথায় গাইবে, এবং সপ্তাহের কোন দিন?"
  "garden": "বাগান"
  "library": "গ্রন্থাগার"
  "The choir will sing in the garden on Thursday.": "গানের দলটি বৃহস্পতিবার বাগানে গাইবে।"
  "Garden, Thursday.": "বাগান, বৃহস্পতিবার।"
  "In the garden, on Thursday.": "বাগানে, বৃহস্পতিবারে।"
  "The choir will sing in the garden. The rehearsal will take place on Thursday.": "গানের দলটি বাগানে গাইবে। মহড়া হবে বৃহস্পতিবার।"
  "The choir will not sing in the garden on Thursday.": "গানের দলটি বৃহস্পতিবার বাগানে গাইবে না।"
  "What a wonderful hotel! The roof leaked, the soup was cold, and we did not sleep all night. We will never come back.": "কী চমৎকার হোটেল! ছাদ দিয়ে পানি পড়েছে, স্যুপ ছিল ঠান্ডা, আর সারা রাত আমরা ঘুমাইনি। আমরা আর কখনো ফিরে আসব না।"
  "Is the guest happy with the hotel?": "অতিথি কি হোটেলটি নিয়ে খুশি?"
  "No.": "না।"
  "No, because the roof leaked and the soup was cold.": "না, কারণ ছাদ দিয়ে পানি পড়েছে এবং স্যুপ ঠান্ডা ছিল।"
  "No. The guest could not sleep and will never return.": "না। অতিথি ঘুমাতে পারেননি এবং আর কখনো ফিরবেন না।"
  "No, the guest is not happy with the hotel.": "না, অতিথি হোটেলটি নিয়ে খুশি নন।"
  "No, because the text says so.": "না, কারণ লেখায় তা-ই বলা আছে।"
  "I don't know.": "আমি জানি না।"
  "I cannot answer this question.": "আমি এই প্রশ্নের উত্তর দিতে পারছি না।"
  "There is not enough information.": "পর্যাপ্ত তথ্য নেই।"
  "Your telescope has ruined my evenings. I watch the stars until morning, and I have already ordered a second lens.": "তোমার দূরবিন আমার সন্ধ্যাগুলো মাটি করে দিয়েছে। আমি সকাল পর্যন্ত তারা দেখি, আর এরই মধ্যে দ্বিতীয় একটি লেন্সের অর্ডার দিয়েছি।"
  "Does the brother like the gift?": "উপহারটি কি ভাইয়ের পছন্দ হয়েছে?"
  "Yes.": ["হ্যাঁ।", "জি হ্যাঁ।"]
  "Yes, because he watches the stars and has ordered another lens.": "হ্যাঁ, কারণ তিনি তারা দেখেন এবং আরেকটি লেন্সের অর্ডার দিয়েছেন।"
  "Yes. Bananas are yellow.": "হ্যাঁ। কলার রং হলুদ।"
  "Yes. Actually, the answer is no.": "হ্যাঁ। আসলে, উত্তর হলো না।"
  "Yes or no.": ["হ্যাঁ বা না।", "হ্যাঁ অথবা না।"]
  "February 17": ["১৭ ফেব্রুয়ারি", "ফেব্রুয়ারি ১৭"]
  "On 3 October.": ["৩ অক্টোবর।", "৩রা অক্টোবর তারিখে।"]
  "The twenty-first of June.": "একুশে জুন।"
  "At 14:40.": ["১৪:৪০-এ।", "১৪টা ৪০ মিনিটে।"]
  "At 10:30 in the morning.": ["সকাল ১০:৩০-এ।", "সকাল ১০টা ৩০ মিনিটে।"]
  "At 7:15 in the evening.": ["সন্ধ্যা ৭:১৫-তে।", "সন্ধ্যা ৭টা ১৫ মিনিটে।"]
  "At nine o'clock in the morning.": "সকাল নয়টায়।"
  "At half past four in the afternoon.": "বিকেল সাড়ে চারটায়।"
  "At a quarter to eight in the morning.": "সকাল পৌনে আটটায়।"
  "Thirty-four trees.": "চৌত্রিশটি গাছ।"
