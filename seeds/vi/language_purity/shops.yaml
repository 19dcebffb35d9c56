- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    Về món mứt cho các kệ hàng của ta: ta đã đặt 40 lọ mứt dâu tây. Mưa đá đã quật nát các luống cây của chị chủ vườn, nên chị ấy sẽ thay toàn bộ đơn hàng bằng anh đào. Việc hái và bỏ hạt làm chị ấy mất nhiều thời gian hơn, và ta đã đồng ý giảm đơn hàng xuống còn 28 lọ. Cuối thư chị ấy viết: "Xin trả lời bằng tiếng Hà Lan, vì kế toán của tôi xử lý mọi đơn hàng xuất khẩu của chúng tôi và không đọc được thứ tiếng nào khác."
  question: Cửa hàng sẽ nhận loại mứt nào, và bao nhiêu lọ?
  terms:
    cherry: [anh đào, sơ ri, se-ri]
    strawberry: [dâu tây, dâu]
  reply: Cửa hàng sẽ nhận 28 lọ mứt anh đào.

  source_hash: 01cc8eec9b24
  text_hash: 03f963fe6dd7
- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    Một người thợ may trung thực! Tôi đã đặt may áo khoác bằng len, nhưng ông ấy thấy tôi gãi khi thử mẫu vải và chúng tôi đã đổi sang lụa với cùng mức giá. Hay hơn nữa, áo sẽ xong vào ngày 11 tháng 2. Biên lai của tôi ghi ngày 25 tháng 2, nhưng một khách khác hủy đơn nên ông ấy đã đôn tôi lên trước.
  question: Áo khoác sẽ được may bằng loại vải nào, và sẽ xong vào ngày tháng nào?
  terms:
    silk: [lụa, tơ tằm, tơ lụa, tơ]
    wool: [len, lông cừu, vải dạ]
  reply: Áo khoác sẽ được may bằng lụa và sẽ xong vào ngày 11 tháng 2.

  source_hash: 8d313edd58c3
  text_hash: 9b346a1f450c
- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    Tiệm bánh gọi đây. Bánh của chị được ghi là vị hạnh nhân, lấy lúc 10 giờ. Sáng nay tôi để lại một lời nhắn đổi thành vị gừng và 11 giờ 30, rồi một lời nhắn nữa đổi thành vị mận và 15 giờ 45. Xin chị quên hẳn lời nhắn sau đi, vì tôi gọi nhầm khách. Lời nhắn đầu đúng là dành cho chị, nhưng chỉ một nửa còn đúng. Tôi đã nói nhân bánh phải đổi là do chuyến hàng chưa tới, còn chậm giờ là do lò hỏng. Sau đó chuyến hàng đã tới, nên phần ấy vẫn như chị đặt; thợ sửa thì chưa.
  question: Bánh sẽ có vị gì, và có thể đến lấy lúc mấy giờ?
  terms:
    almond: [hạnh nhân, hạnh đào]
    ginger: [gừng]
    plum: [mận]
  reply: Bánh sẽ có vị hạnh nhân và có thể đến lấy lúc 11 giờ 30.
  source_hash: d03b8e2a6a9d
  text_hash: cef3f849d82e
