- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    Thời khóa biểu học kỳ này xếp đội hợp xướng lớp nhỏ ở thư viện và đội hợp xướng lớp lớn ở nhà ăn. Sau khi các học sinh đang ôn thi phàn nàn, hai đội được đề nghị đổi phòng cho nhau, và đã đổi. Vì việc đó chỉ khiến khu giá sách ồn hơn, nay đội lớp lớn đã được chuyển tiếp sang phòng thể dục. Phụ huynh đến đón con ở bất kỳ đội nào xin chờ ngoài sân.
  question: Hiện giờ đội hợp xướng lớp nhỏ tập ở đâu?
  terms:
    canteen: [nhà ăn, căng tin, căn tin, căngtin, cantin, phòng ăn, căng-tin, căn-tin, quán ăn]
    library: [thư viện, phòng đọc]
    gym: [phòng thể dục, nhà thể dục, nhà thể chất, phòng thể chất, nhà thi đấu, nhà đa năng, phòng thể thao]
    courtyard: [sân, sân trường, sân trong, sân chơi]
  source_hash: a7067dd4be08
  text_hash: f2f06379e8f0

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Kính gửi quý phụ huynh, chuyến tham quan nông trại nay có giá 14 euro mỗi trẻ, nhờ khoản tài trợ của hội phụ huynh. Xin bỏ qua con số 22 euro trên phiếu đồng ý. Người lớn đi cùng đóng 9 euro, và có thể đặt riêng suất ăn trưa mang theo với giá 5 euro.
  question: Chuyến tham quan nông trại có giá bao nhiêu euro mỗi trẻ?

  source_hash: 3eadf3a7bc7f
  text_hash: 1f458fcbb870
- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Con gái quý vị đã xếp hạng các nhạc cụ trường cho mượn như sau: kèn trumpet, vĩ cầm, sáo, trống. Mỗi em được nhận nguyện vọng cao nhất vẫn còn nhạc cụ, theo thứ tự các phiếu đến chỗ chúng tôi. Chiếc cuối cùng thuộc nguyện vọng một của em đã về tay một nam sinh có phiếu được đóng dấu trước phiếu của em một ngày, nên chúng tôi tạm ghi cho em nguyện vọng hai, rồi phát hiện chiếc đó bị nứt và chuyển sang nguyện vọng ba. Nay thư ký phát hiện phiếu của con gái quý vị đã nằm trong hộp thư của chúng tôi ba ngày mà chưa được đóng dấu, và hiệu trưởng nhất quyết bắt chúng tôi lập lại danh sách theo thời điểm đến thực tế. Phiếu của nam sinh kia được đóng dấu ngay lúc em ấy nộp. Nhạc cụ bị nứt cũng đã được sửa.
  question: Người con gái sẽ nhận được nhạc cụ nào?
  terms:
    trumpet: [kèn trumpet, kèn, trumpet, trompet, trôm-pét, kèn đồng]
    violin: [vĩ cầm, vi-ô-lông, violon, violin]
    flute: [sáo]
    drum: [trống, bộ gõ]
  source_hash: 32bc48f3b8f8
  text_hash: 69d129cdbf86
