- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    Hội đồng đã thảo luận việc mở cửa thư viện vào buổi tối. Phó thị trưởng phát biểu: "Một thư viện đóng cửa trước khi có ai đi làm về thì dùng để làm gì? Chẳng lẽ trẻ em phải làm bài tập dưới đèn đường? Còn cách nào rẻ hơn để đem lại chút lợi ích cho thị trấn này không?"
  question: Phó thị trưởng có ủng hộ việc mở cửa buổi tối không?
  echo: {yes: [ủng hộ, có ủng hộ], no: [không ủng hộ]}
  reply: Có. Đó là những câu hỏi tu từ và đều lập luận rằng thư viện nên đóng cửa muộn hơn.

  source_hash: c20535298c1a
  text_hash: c4ff28612f1f
- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Tôi phải có lời khen ngợi cô nhân viên đã trả lại tờ khai lương hưu của tôi ba lần. Thật là một con mắt tỉ mỉ. Lần đầu cô ấy phát hiện thiếu chữ ký, lần hai là ghi sai ngày. Đến lần ba, cô ấy nhận ra tôi đã bỏ sót mười một năm làm ở nhà máy đồ hộp, quãng thời gian mà tôi không hề biết là được tính. Kết quả là lương hưu của tôi cao hơn gần một phần ba. Tôi rất mong cấp trên của cô ấy được biết chính xác cô ấy dùng thời gian của mình ra sao.
  question: Người viết có biết ơn cô nhân viên không?
  echo: {yes: [biết ơn, có biết ơn, rất biết ơn], no: [không biết ơn]}
  reply: Có. Lời khen là chân thành, vì việc kiểm tra của cô đã làm lương hưu của người viết tăng gần một phần ba.

  source_hash: e29a031e9e63
  text_hash: af5233fb67d0
- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Khi được hỏi quan điểm về cây cầu đi bộ, bà thủ quỹ nói: "Ai lại có thể phản đối một cây cầu? Ai nỡ từ chối cho con em chúng ta một lối đi an toàn đến trường? Đó là điều ông chủ tịch cứ hỏi chúng ta mãi, và nghe thật lay động lòng người. Tôi xin thêm vài câu hỏi của riêng mình được chứ? Đứa trẻ nào sống ở bờ bên kia? Chẳng phải năm ngoái trường đã chuyển sang bên này rồi sao? Và chẳng phải là một sự tình cờ may mắn sao, khi tòa nhà duy nhất ở bên đó là nhà hàng của ông chủ tịch?"
  question: Thủ quỹ có tin rằng cây cầu đi bộ là cần thiết cho học sinh không?
  echo: {yes: [tin, có tin], no: [không tin]}
  reply: Không. Bà chỉ dẫn lại lời kêu gọi của ông chủ tịch, còn các câu hỏi của bà ngụ ý rằng cây cầu chỉ phục vụ nhà hàng của ông ta.
  source_hash: 83129ac3736a
  text_hash: aeaa29d1c7c9
