- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Kính gửi quý phụ huynh, thú nuôi của lớp ta sẽ là một con rùa. Các em đã bầu chọn một con thỏ, nhưng hóa ra lông thú làm vài em hắt hơi. Người nuôi giống lẽ ra đến vào thứ Tư nhưng đã xin đổi sang thứ Hai, và chúng tôi đã đồng ý. Chúng tôi rất hoan nghênh lá xà lách còn dư.
  question: Lớp sẽ nhận con vật nào, và người nuôi giống sẽ đến vào ngày nào trong tuần?
  terms:
    tortoise: [rùa, rùa cạn]
    rabbit: [thỏ]
  reply: Lớp sẽ nhận một con rùa, và người nuôi giống sẽ đến vào thứ Hai.

  source_hash: 7bd27fc9416b
  text_hash: 8abf0369f11e
- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Kính gửi phụ huynh, ban đầu con trai quý vị được giao vai sói trong vở kịch mùa xuân của chúng tôi, nhưng việc gầm gừ làm em đau họng. Em đã vui vẻ nhận vai cú mèo. Giữa hai vai đó em có một tuần đóng vai ếch, nên xin quý vị ngừng may bất cứ thứ gì màu xanh lá. Chúng tôi cần trang phục của em chậm nhất vào ngày 16 tháng 4, không phải ngày 22 tháng 4 như thư trước đã ghi, vì thợ ảnh sẽ đến sớm.
  question: Cậu bé sẽ đóng vai con vật nào, và cần có trang phục của em chậm nhất vào ngày tháng nào?
  terms:
    owl: [cú mèo, cú, chim cú, cú vọ]
    wolf: [sói, chó sói]
    frog: [ếch, cóc, nhái]
  reply: Cậu bé sẽ đóng vai cú mèo, và cần có trang phục của em chậm nhất vào ngày 16 tháng 4.

  source_hash: 9e7699c36fc5
  text_hash: 137e64515afe
- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    Lớp đã dự định làm một ngọn núi lửa cho hội thi, nộp vào ngày 3 tháng 12. Trong cuộc bỏ phiếu mới, có tính ràng buộc, cối xay gió thắng tàu ngầm với cách biệt đúng một phiếu. Sau đó thư ký tìm thấy ba lá phiếu chưa đếm, đều bầu cho bên thua, và đảo ngược kết quả. Cô giáo loại hai phiếu trong số đó vì bị trùng, và nhắc mọi người rằng nếu hòa thì chọn mô hình rẻ hơn, tức là mô hình không cần bể nước. Cô gia hạn đến ngày 7 tháng 12. Ngày 15 tháng 12 mà cô viết lên bảng sau đó là viết nhầm, và cô đã xóa đi.
  question: Lớp sẽ làm mô hình nào, và hạn nộp là ngày tháng nào?
  terms:
    windmill: [cối xay gió, cối xay, tua-bin gió, tuabin gió, tua bin gió, máy xay gió]
    volcano: [núi lửa]
    submarine: [tàu ngầm, tàu lặn]
  reply: Lớp sẽ làm một cối xay gió, với hạn nộp là ngày 7 tháng 12.
  source_hash: 458e173b148a
  text_hash: 13b720d7d92e
