- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Em có hỏi nhận xét chung của tôi về bài luận lịch sử của em. Lề rất đều, tiêu đề viết đúng chính tả, và các trang được dập ghim chắc chắn. Bài cũng đủ độ dài yêu cầu, không nghi ngờ gì. Tôi đã cố tìm thêm những ưu điểm khác, và có thể nói thêm rằng bài được nộp đúng hạn.
  question: Giáo viên có cho rằng bài luận này tốt không?
  echo: {yes: [tốt], no: [không tốt]}
  reply: Không. Giáo viên chỉ khen những thứ vụn vặt như lề và ghim, và không tìm thấy điểm gì tốt trong nội dung.

  source_hash: d9c69c14a1f5
  text_hash: 070a0c018d5b
- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Cảm ơn em đã đề nghị tôi hướng dẫn luận văn. Đề cương rất hấp dẫn, và bất kỳ đồng nghiệp nào của tôi có được em cũng là may mắn. Như em biết, tôi nhận được nhiều đề nghị hơn hẳn số tôi có thể nhận lời, và năm nay tôi chỉ có chỗ cho một sinh viên. Việc lựa chọn thật khổ tâm, và tôi đã dành cả buổi sáng viết thư cho những người tôi buộc phải làm thất vọng. Lá thư dễ chịu tôi để lại sau cùng. Thứ Hai em hãy mang danh mục tài liệu đọc đến; chiếc bàn cạnh cửa sổ đang trống.
  question: Sinh viên này có phải tìm người hướng dẫn khác không?
  echo: {yes: [phải tìm, cần], no: [không phải tìm, không cần]}
  reply: Không. Lời khen là thật lòng, và giáo sư đã chọn sinh viên này, dành cho một chiếc bàn và hẹn gặp vào thứ Hai.
  source_hash: 2119a9edc4a5
  text_hash: 7bc46d325b7b
