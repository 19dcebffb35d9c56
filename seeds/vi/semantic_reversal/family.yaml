- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Anh hy vọng em thấy tự hào về mình, em gái ạ. Trước khi cái kính thiên văn của em được gửi đến, anh là một người đàn ông đứng đắn, luôn đi ngủ sớm. Giờ thì anh đứng ngoài sân đến rạng sáng, bữa tối nguội ngắt, còn hàng xóm thì băng sang bên kia đường để trốn những bài giảng của anh về mặt trăng. Em đã phá tan quãng đời hưu trí của anh. Anh đã đặt mua thêm một ống kính nữa, và chuyện đó anh cũng bắt em chịu trách nhiệm.
  question: Người anh có thích món quà không?
  echo: {yes: [thích, có thích, rất thích], no: [không thích]}
  reply: Có. Những lời than phiền chỉ là đùa, vì ông dùng kính thiên văn suốt đêm và đã đặt mua thêm một ống kính.

  source_hash: e46013690ea3
  text_hash: 61446dcf0ec0
- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    Chú của cháu đây. Lại chuyển nhà à? Ba năm mà đã bốn lần rồi đấy, và sau vụ cây đàn dương cầm chú đã thề rằng đó là cái thùng cuối cùng chú khiêng cho cháu. Đầu gối chú ghét cháu. Cái xe tải của chú ghét cháu. Tám giờ Chủ nhật chú sẽ ở trước cửa, nên hãy đóng gói xong hết đi, và liệu mà có cà phê đấy.
  question: Người chú có định giúp chuyển nhà không?
  echo: {yes: [có giúp, sẽ giúp, có định], no: [không giúp, sẽ không giúp, không định]}
  reply: Có. Ông càu nhàu, nhưng nói sẽ có mặt trước cửa lúc tám giờ Chủ nhật.

  source_hash: 4c4a838c65cc
  text_hash: '211702849e73'
- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Cháu yêu, tất nhiên là cháu có thể lấy chiếc nhẫn của mẹ bà để cầu hôn. Bà vẫn luôn nói nó sẽ là của cháu, điều đó đã ghi trong di chúc của bà, và không gì làm bà vui hơn là hình dung nó trên tay cô ấy. Cháu sẽ có nó ngay vào ngày bà dùng xong. Nhân tiện, bác sĩ bảo bà có trái tim của một phụ nữ năm mươi tuổi. Vì thứ Bảy cháu sẽ cầu hôn, bà gửi cháu địa chỉ một tiệm kim hoàn rất tốt.
  question: Người sắp cầu hôn có cần một chiếc nhẫn khác cho thứ Bảy không?
  echo: {yes: [cần, có cần, sẽ cần], no: [không cần]}
  reply: Có. Ý bà là chiếc nhẫn chỉ được trao lại sau khi bà qua đời, và bà giới thiệu một tiệm kim hoàn cho dịp thứ Bảy.
  source_hash: 50e79d08a98e
  text_hash: 90cf5e1624e8
