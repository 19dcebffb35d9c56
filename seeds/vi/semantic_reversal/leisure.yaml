- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Cảm ơn bạn đã cho tạp chí chúng tôi được đọc thơ của bạn. Cả tòa soạn đã chuyền tay nhau đọc, và bài về chuyến phà khiến tất cả chúng tôi xúc động. Tác phẩm chất lượng thế này xứng đáng có một nơi xuất bản nhiều chỗ đăng hơn chúng tôi, và chúng tôi tin chắc bạn sẽ sớm tìm được. Chúng tôi xin gửi lại bản thảo cùng lòng ngưỡng mộ.
  question: Tạp chí có định đăng những bài thơ này không?
  echo: {yes: [có đăng, sẽ đăng, có định], no: [không đăng, sẽ không đăng, không định]}
  reply: Không. Dù khen ngợi, tạp chí vẫn trả lại bản thảo và gợi ý tìm nơi xuất bản khác.

  source_hash: 9b628230065b
  text_hash: a68ad4092b70
- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    Một ban kèn đồng, tập trong nhà kho của tôi ư? Đó là ý tưởng tệ nhất tôi nghe được trong cả năm nay. Gà mái sẽ ngừng đẻ, mà tôi về quê là để được yên tĩnh. Tôi đã nói thế với nhạc trưởng của các anh, và vợ tôi cũng đồng ý với tôi. Công tắc đèn ở sau đống cỏ khô, chìa khóa ở dưới cái xô xanh, và ai còn thổi sau mười giờ thì sẽ biết tay tôi.
  question: Ban kèn có phải tìm chỗ khác để tập không?
  echo: {yes: [phải tìm, cần], no: [không phải tìm, không cần]}
  reply: Không. Người nông dân phàn nàn nhưng vẫn cho ban kèn biết chìa khóa ở đâu và khi nào phải ngừng chơi.

  source_hash: a4d764a216d2
  text_hash: f3d08cd28374
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Thư ký câu lạc bộ: Có người phàn nàn rằng cô bé mới vào quá mạnh so với nhóm buổi tối. Tôi có nên chuyển cháu sang cuối tuần không?
    Hội viên cao tuổi nhất: Quá mạnh à? Nó là một mối họa. Hai mươi năm bất bại, vậy mà giờ tuần nào tôi cũng thua một đứa trẻ ngậm kẹo mút. Tôi trằn trọc cả đêm vì chuyện đó. Tôi đã phải giở những cuốn sách không đụng đến từ thời trẻ, và vợ tôi bảo tôi lại bắt đầu huýt sáo. Cứ việc chuyển con quỷ nhỏ ấy đi, rồi cho tôi biết nhóm cuối tuần bắt đầu lúc mấy giờ, để tôi còn đổi ca làm.
  question: Hội viên cao tuổi nhất có muốn thôi đấu với cô bé không?
  echo: {yes: [muốn, có muốn], no: [không muốn]}
  reply: Không. Những lời than phiền đầy trìu mến, và ông sẵn sàng đổi ca làm để theo cô bé sang nhóm cuối tuần.
  source_hash: 6f0ec519d29d
  text_hash: 05cd57093669
