- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Xin chào, đây là quầy vật lý trị liệu. Khớp háng của bác đang lành tốt đến mức chúng tôi sẽ cho bác mượn một cây gậy thay vì đôi nạng như đã trao đổi. Bác có thể đến lấy vào thứ Ba. Tôi biết chúng tôi đã hẹn thứ Sáu, nhưng hôm đó nhà kho sẽ đóng cửa để sơn.
  question: Bệnh nhân sẽ mượn vật gì, và có thể đến lấy vào ngày nào trong tuần?
  terms:
    cane: [gậy, gậy chống, ba toong, batoong, cây chống, ba-toong]
    crutches: [nạng]
  reply: Bệnh nhân sẽ mượn một cây gậy và có thể đến lấy vào thứ Ba.

  source_hash: a15d8c6f39a6
  text_hash: e19502560c86
- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Kính gửi quý bệnh nhân, sau khi xem phim chụp của quý vị, bác sĩ phẫu thuật sẽ mổ vai và đã bỏ kế hoạch mổ đầu gối. Ca mổ đã được dời từ thứ Hai sang thứ Tư. Quý vị có hỏi liệu có thể mổ vào thứ Năm để con gái lái xe đưa đi; rất tiếc hôm đó phòng mổ đã kín lịch. Chúng tôi sẵn lòng thu xếp xe đưa quý vị về nhà.
  question: Bộ phận nào của cơ thể sẽ được mổ, và vào ngày nào trong tuần?
  terms:
    shoulder: [vai, bả vai, khớp vai]
    knee: [đầu gối, gối, khớp gối]
  reply: Vai của bệnh nhân sẽ được mổ vào thứ Tư này.

  source_hash: 993e1c3091df
  text_hash: a8edb1246509
- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    Gửi nhà bếp, về các suất ăn tối nay. Giường cạnh cửa sổ được ghi món cá lúc 18 giờ 30. Bà nằm giường cạnh cửa ra vào được ghi món cơm. Khay của bà ấy theo lịch sẽ được mang lên lúc 17 giờ 20. Sau đó tôi nhờ các bạn cho giường cạnh cửa sổ món đậu lăng lúc 19 giờ 10. Hãy hủy việc đó, vì tôi đọc nhầm bảng của tuần trước. Tin mới thật sự là hai bà đã đổi giường cho nhau, và người hiện nằm cạnh cửa sổ được chuyển ra đó cho có ánh sáng. Món ăn và giờ ăn đi theo bệnh nhân, không theo giường. Bà ấy xin ăn vào lượt muộn hơn của người bên cạnh, nhưng thuốc của bà không cho phép.
  question: Bệnh nhân hiện nằm cạnh cửa sổ sẽ ăn món gì vào bữa tối, và lúc mấy giờ?
  terms:
    rice: [cơm, gạo]
    fish: [cá]
    lentils: [đậu lăng, đậu]
  reply: Bệnh nhân hiện nằm cạnh cửa sổ sẽ ăn cơm lúc 17 giờ 20.
  source_hash: 74ee853f086c
  text_hash: 636e6dc70ca8
