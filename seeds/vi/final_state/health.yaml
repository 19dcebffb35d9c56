- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Xin chào, phòng khám gọi về vết khâu của anh. Theo lịch thì anh được cắt chỉ vào thứ Ba, nhưng bác sĩ muốn để vết thương lành thêm một chút, nên chúng tôi đã đổi lịch cho anh sang thứ Sáu. Hãy giữ băng khô ráo, và nhớ rằng thứ Tư chúng tôi không có người trực điện thoại.
  question: Việc cắt chỉ sẽ diễn ra vào thứ mấy?

  source_hash: 5f7203cd5886
  text_hash: dfd9ffc4c570
- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Phòng khám nha khoa xin thông báo. Quý khách có hẹn với chuyên viên vệ sinh răng vào thứ Bảy lúc 9 giờ 15 và hẹn trám răng vào thứ Ba lúc 16 giờ 20. Nha sĩ được cử đi học, nên lịch trám răng nay là thứ Tư lúc 13 giờ 40. Chúng tôi đã thử xếp buổi làm sạch răng ngay sau đó, lúc 14 giờ 25, để quý khách đỡ một lần đi lại, nhưng hôm ấy chuyên viên vệ sinh răng đã kín lịch.
  question: Cuộc hẹn với chuyên viên vệ sinh răng là vào ngày nào trong tuần và lúc mấy giờ?

  source_hash: efac9d815a67
  text_hash: 1073c2406f61
- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Khoa điều trị gọi về thuốc chống đông máu của bác. Chúng tôi đã dặn bác uống viên cuối cùng vào thứ Hai, để có trọn ba ngày không uống thuốc trước ca mổ vào thứ Sáu. Có hai điều đã thay đổi. Ca mổ được dời sớm lên thứ Tư, và bác sĩ gây mê nói với kết quả xét nghiệm thận của bác thì trọn hai ngày không uống thuốc là đủ. Có thể bác đã nhận được tin nhắn ghi bốn ngày, nhưng đó là lời dặn cho một loại thuốc bác không còn dùng. Dĩ nhiên vào ngày mổ bác cũng không uống. Lịch xét nghiệm máu của bác vẫn là thứ Ba.
  question: Bệnh nhân nên uống viên thuốc cuối cùng trước ca mổ vào ngày nào trong tuần?
  source_hash: 7a06320b4334
  text_hash: a86fcb57638d
