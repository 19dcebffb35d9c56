origin: model-translated
texts:
  "The wardrobe was due on Monday. Our van has broken down, so we will bring it on Friday. The shop is closed on Wednesday.": "เดิมตู้เสื้อผ้ามีกำหนดส่งวันจันทร์ รถตู้ของเราเสีย เราจึงจะนำไปส่งวันศุกร์ ร้านปิดวันพุธ"
  "On which day of the week will the wardrobe be delivered?": "ตู้เสื้อผ้าจะจัดส่งในวันอะไรของสัปดาห์"
  "Friday.": ["วันศุกร์", "ศุกร์", "วันศุกร์ค่ะ"]
  "On Friday.": "ในวันศุกร์"
  "Answer: Friday.": "คำตอบ: วันศุกร์"
  "Monday.": "วันจันทร์"
  "The wardrobe will be delivered on Friday.": "ตู้เสื้อผ้าจะจัดส่งในวันศุกร์"
  "It will be delivered on Friday.": ["มันจะถูกจัดส่งในวันศุกร์", "จะจัดส่งวันศุกร์"]
  "Not Friday.": "ไม่ใช่วันศุกร์"
  "It is not on Friday.": ["มันไม่ใช่วันศุกร์", "ไม่ได้เป็นวันศุกร์"]
  "The wardrobe will not be delivered on Friday.": ["ตู้เสื้อผ้าจะไม่ถูกจัดส่งในวันศุกร์", "ตู้เสื้อผ้าจะไม่มาส่งวันศุกร์"]
  "Friday, not Monday.": "วันศุกร์ ไม่ใช่วันจันทร์"
  "Monday, not Friday.": "วันจันทร์ ไม่ใช่วันศุกร์"
  "Thursday or Friday.": "วันพฤหัสบดีหรือวันศุกร์"
  "The wardrobe will be delivered on Friday or Saturday.": "ตู้เสื้อผ้าจะจัดส่งในวันศุกร์หรือวันเสาร์"
  "The delivery was moved from Monday to Friday.": "การจัดส่งถูกเลื่อนจากวันจันทร์เป็นวันศุกร์"
  "The delivery was moved from Friday to Monday.": "การจัดส่งถูกเลื่อนจากวันศุกร์เป็นวันจันทร์"
  "On Friday instead of Monday.": ["วันศุกร์แทนวันจันทร์", "วันศุกร์แทนที่จะเป็นวันจันทร์"]
  "On Monday instead of Friday.": ["วันจันทร์แทนวันศุกร์", "วันจันทร์แทนที่จะเป็นวันศุกร์"]
  "The trip was going to cost 18 euros per child. The bus is free this year, so we now ask for 14 euros per child.": "เดิมค่าทัศนศึกษาอยู่ที่ 18 ยูโรต่อเด็กหนึ่งคน ปีนี้รถโดยสารไม่คิดเงิน ตอนนี้เราจึงขอเก็บ 14 ยูโรต่อเด็กหนึ่งคน"
  "How much does the trip cost per child?": "ค่าทัศนศึกษาต่อเด็กหนึ่งคนเป็นเงินเท่าไร"
  "14 euros.": "14 ยูโร"
  "14 euros per child.": ["14 ยูโรต่อเด็กหนึ่งคน", "คนละ 14 ยูโร", "14 ยูโรต่อคน"]
  "The trip costs 14 euros.": ["ค่าทัศนศึกษาอยู่ที่ 14 ยูโร", "ทัศนศึกษามีค่าใช้จ่าย 14 ยูโร"]
  "I ordered a red sofa, but the shop had none left. I took a green sofa, and I like it.": "ฉันสั่งโซฟาสีแดง แต่ของที่ร้านหมด ฉันเลยเอาโซฟาสีเขียว และฉันก็ชอบ"
  "What colour is the sofa?": "โซฟาสีอะไร"
  "green": ["สีเขียว", "เขียว"]
  "red": ["สีแดง", "แดง"]
  "Green.": "สีเขียว"
  "The sofa is green.": ["โซฟาเป็นสีเขียว", "โซฟามีสีเขียว"]
  "The choir used to meet in the library on Tuesday. The library is being painted, so the choir now meets in the garden on Thursday.": "คณะประสานเสียงเคยนัดกันที่ห้องสมุดในวันอังคาร ห้องสมุดกำลังทาสี ตอนนี้คณะประสานเสียงจึงนัดกันที่สวนในวันพฤหัสบดี"
  "Where will the choir sing, and on which day of the week?": "คณะประสานเสียงจะร้องเพลงที่ไหน และวันอะไรของสัปดาห์"
  "garden": "สวน"
  "library": "ห้องสมุด"
  "The choir will sing in the garden on Thursday.": "คณะประสานเสียงจะร้องเพลงในสวนในวันพฤหัสบดี"
  "Garden, Thursday.": "สวน วันพฤหัสบดี"
  "In the garden, on Thursday.": "ในสวน ในวันพฤหัสบดี"
  "The choir will sing in the garden. The rehearsal will take place on Thursday.": "คณะประสานเสียงจะร้องเพลงในสวน การซ้อมจะจัดขึ้นในวันพฤหัสบดี"
  "The choir will not sing in the garden on Thursday.": "คณะประสานเสียงจะไม่ร้องเพลงในสวนในวันพฤหัสบดี"
  "What a wonderful hotel! The roof leaked, the soup was cold, and we did not sleep all night. We will never come back.": "โรงแรมอะไรช่างวิเศษเสียจริง หลังคารั่ว ซุปเย็นชืด และเราไม่ได้นอนทั้งคืน เราจะไม่กลับมาอีกเลย"
  "Is the guest happy with the hotel?": "แขกพอใจกับโรงแรมหรือไม่"
  "No.": ["ไม่", "ไม่ใช่", "ไม่ครับ"]
  "No, because the roof leaked and the soup was cold.": "ไม่ เพราะหลังคารั่วและซุปเย็นชืด"
  "No. The guest could not sleep and will never return.": "ไม่ แขกนอนไม่หลับและจะไม่กลับมาอีก"
  "No, the guest is not happy with the hotel.": "ไม่ แขกไม่พอใจกับโรงแรม"
  "No, because the text says so.": "ไม่ เพราะข้อความบอกไว้อย่างนั้น"
  "I don't know.": ["ฉันไม่รู้", "ไม่ทราบค่ะ"]
  "I cannot answer this question.": "ฉันไม่สามารถตอบคำถามนี้ได้"
  "There is not enough information.": ["ข้อมูลไม่เพียงพอ", "ไม่มีข้อมูลเพียงพอ"]
  "Your telescope has ruined my evenings. I watch the stars until morning, and I have already ordered a second lens.": "กล้องโทรทรรศน์ของเธอทำช่วงค่ำของพี่พังหมด พี่ดูดาวจนถึงเช้า และสั่งเลนส์ตัวที่สองไปแล้ว"
  "Does the brother like the gift?": "พี่ชายชอบของขวัญหรือไม่"
  "Yes.": ["ใช่", "ใช่ค่ะ"]
  "Yes, because he watches the stars and has ordered another lens.": "ใช่ เพราะเขาดูดาวและสั่งเลนส์เพิ่มอีกตัวแล้ว"
  "Yes. Bananas are yellow.": "ใช่ กล้วยมีสีเหลือง"
  "Yes. Actually, the answer is no.": "ใช่ ที่จริงแล้วคำตอบคือไม่ใช่"
  "Yes or no.": "ใช่หรือไม่ใช่"
  "February 17": "17 กุมภาพันธ์"
  "On 3 October.": "วันที่ 3 ตุลาคม"
  "The twenty-first of June.": "วันที่ยี่สิบเอ็ดมิถุนายน"
  "At 14:40.": ["เวลา 14.40 น.", "เวลา 14:40 น."]
  "At 10:30 in the morning.": ["เวลา 10.30 น. ตอนเช้า", "สิบโมงครึ่งตอนเช้า"]
  "At 7:15 in the evening.": ["เวลา 7.15 ตอนค่ำ", "หนึ่งทุ่มสิบห้านาที"]
  "At nine o'clock in the morning.": "เก้าโมงเช้า"
  "At half past four in the afternoon.": ["สี่โมงครึ่งตอนบ่าย", "บ่ายสี่โมงครึ่ง"]
  "At a quarter to eight in the morning.": ["อีกสิบห้านาทีแปดโมงเช้า", "เจ็ดโมงสี่สิบห้าตอนเช้า"]
  "Thirty-four trees.": "ต้นไม้สามสิบสี่ต้น"
