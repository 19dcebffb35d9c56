- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Kính gửi chủ nhà,
    Cảm ơn ông rất nhiều vì đã cử mấy người mang búa đến lúc rạng sáng vào ngày nghỉ của tôi. Được đánh thức kiểu ấy mới thật là đáng nhớ. Tôi đã nài nỉ xin lịch sớm nhất mà ông thu xếp được, vì bão đang kéo đến, và họ đã làm xong, quét cả cầu thang trước khi giọt mưa đầu tiên rơi xuống. Mưa như trút suốt đêm và mấy cái xô của tôi vẫn nằm yên trong tủ. Chắc chắn tôi sẽ nhớ chuyện này khi đến kỳ gia hạn hợp đồng thuê.
  question: Người thuê nhà có hài lòng với cách xử lý việc sửa chữa không?
  echo: {yes: [hài lòng, có hài lòng, rất hài lòng], no: [không hài lòng]}
  reply: Có. Lời cảm ơn là chân thành, vì người thuê đã xin thợ đến sớm và việc sửa chữa đã ngăn được mưa dột.

  source_hash: cf55064adbf9
  text_hash: d2d35eac9325
- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Người thuê tầng hai: Bà đại diện quản lý nhà đã hứa sẽ sửa xong hệ thống sưởi trước mùa đông. Nghe bà ấy nói chân thành lắm. Chị nghĩ có thành không?
    Người thuê tầng năm: Tôi hoàn toàn tin tưởng bà ấy. Chuyện đó chắc chắn y như cái thang máy mới vậy.
    Người thuê tầng hai: Tôi mới dọn đến tháng trước. Bà ấy hứa cái đó hồi nào vậy?
    Người thuê tầng năm: Hồi tôi đang mang bầu con trai. Giờ thì nó xách đồ đi chợ lên cầu thang cho tôi.
  question: Người thuê tầng năm có tin rằng hệ thống sưởi sẽ được sửa xong trước mùa đông không?
  echo: {yes: [tin, có tin], no: [không tin]}
  reply: Không. Người thuê này so sánh việc đó với chiếc thang máy được hứa từ nhiều năm trước mà chưa bao giờ có.

  source_hash: e0b3519639c1
  text_hash: dfc7bf3c4e98
- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Cậu muốn biết bố nghĩ gì về bức tường cậu xây, và có nên phật ý hay không. Hãy nhớ là ông làm thợ nề bốn mươi năm, và ông từng gọi nhà thờ lớn là "cũng gọn gàng". Cái gì ông không ưa thì ông luôn bảo là "rất đẹp", rồi quay sang nói chuyện thời tiết. Thế này nhé, ông cầm thước thủy đi dọc bức tường của cậu hai lượt, rất chậm, rồi nói: "Bố từng thấy cái tệ hơn." Tớ hỏi nó có rất đẹp không. "Bố sẽ không nói thế," ông đáp, rồi hỏi ai đã dạy cậu.
  question: Người bố có đánh giá cao bức tường không?
  echo: {yes: [đánh giá cao, có đánh giá cao], no: [không đánh giá cao]}
  reply: Có. Với ông, một nhận xét dè dặt đã là lời khen lớn, và ông từ chối dùng câu mà ông dành cho những thứ mình không ưa.
  source_hash: 42576aa94a85
  text_hash: 92b90dcbb22c
