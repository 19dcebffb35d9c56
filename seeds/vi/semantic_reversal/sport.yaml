- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Đội trưởng: Mùa tới cậu lại giữ gôn cho đội chứ?
    Thủ môn: Lại bùn đất, lại bầm tím, lại những buổi sáng chết cóng sau cái hàng thủ vô vọng ấy à? Tôi thà ăn đôi găng của mình còn hơn.
    Đội trưởng: Năm nào cậu cũng nói thế, rồi cậu lại đến sớm nhất.
    Thủ môn: Đúng, và tôi chưa bao giờ cưỡng lại được các cậu. Thôi được rồi, ghi tên tôi vào bữa tối của đội đi. Dù sao đôi găng cũng thoát khỏi tôi rồi: tôi đã bán nó cùng với đôi giày, và đã nhận một công việc trùng với mọi ngày thi đấu. Hãy nhẹ tay với người nào nhận chiếc áo của tôi nhé.
  question: Thủ môn có định chơi cho đội vào mùa tới không?
  echo: {yes: [có định, có chơi, sẽ chơi], no: [không định, không chơi, sẽ không chơi]}
  reply: Không. Lần này lời từ chối là thật, vì thủ môn đã bán đồ thi đấu và sẽ đi làm vào mọi ngày có trận.

  source_hash: 42ce412967f8
  text_hash: 1fa8c226e594
- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Bể bơi này đã phá hỏng các buổi sáng của tôi, và tôi quy hết lỗi cho nhân viên. Nước thì đục, vòi sen thì lạnh, cửa lại mở muộn nửa tiếng, nên tôi cứ lỡ xe buýt. Tôi không thể ngừng nói về nơi này. Cứ hỏi bất kỳ người bạn nào đã được tôi cảnh báo tránh xa mà xem.
  question: Người đi bơi có khuyên người khác đến bể bơi này không?
  echo: {yes: [có khuyên, sẽ khuyên], no: [không khuyên, sẽ không khuyên]}
  reply: Không. Những lời phàn nàn về nước, vòi sen và việc mở cửa muộn là thật, và người đi bơi cảnh báo bạn bè tránh xa.

  source_hash: 38e916dbe68d
  text_hash: 9e527ad7a5e4
- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Trợ lý huấn luyện viên: Ông bình luận viên trên đài bảo mùa này chúng ta sẽ xuống hạng.
    Huấn luyện viên: À, nhà tiên tri vĩ đại. Chín mùa ông ta dự đoán chúng ta có trụ hạng hay không, và chín lần ông ta đoán sai. Tôi dám đem cả nhà mình ra cược ngược lại bất cứ điều gì ông ta nói.
    Trợ lý huấn luyện viên: Xin lỗi, tôi chỉ nghe được đoạn cuối. Đó là nói về đội hàng xóm. Ông ta bảo chúng ta hoàn toàn an toàn.
    Huấn luyện viên: Thế à? Tử tế quá. Chà, tôi là ai mà dám nghi ngờ một thành tích như của ông ta? Đến mùa hè sẽ thành mười. Nghe nói sân bãi ở hạng dưới đẹp lắm.
  question: Huấn luyện viên có cho rằng đội sẽ xuống hạng không?
  echo: {yes: [sẽ xuống hạng], no: [sẽ không xuống hạng]}
  reply: Có. Huấn luyện viên cho rằng bình luận viên sẽ sai lần thứ mười, mà ông ta lại nói đội an toàn.
  source_hash: a3e0890d31b7
  text_hash: 39eba7769689
