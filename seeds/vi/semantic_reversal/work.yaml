- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Lời anh mời tôi đọc diễn văn khai mạc hội nghị nhân viên làm tôi vui cả tuần, và tôi xin hết lòng đón nhận lời khen ấy. Anh cứ tin là tôi sẽ có mặt ngay từ phút đầu tiên. Đó đúng là bài diễn văn mà tôi vẫn luôn muốn được nghe từ một người mới gia nhập với chúng ta, và cô kỹ sư trẻ trong nhóm tôi tình cờ lại rảnh sáng hôm đó. Anh cứ cho in chương trình sau khi đã nói chuyện với cô ấy. Hãy giữ cho tôi một ghế ở hàng đầu, nơi tôi định lắng nghe từng lời và vỗ tay to nhất.
  question: Người viết có đồng ý đọc diễn văn khai mạc không?
  echo: {yes: [đồng ý, có đồng ý], no: [không đồng ý]}
  reply: Không. Người viết sẽ chỉ dự với tư cách người nghe và gợi ý một kỹ sư trẻ làm người phát biểu.

  source_hash: d8a668d2683f
  text_hash: 45d83ed849a5
- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Gửi người đồng nghiệp thân mến cứ ăn mất bữa trưa của tôi: đồ quái vật, bạn lại ra tay rồi. Vậy là năm lần trong tháng này. Tôi phải ăn khi uống thuốc, và hôm qua tôi thấy muốn xỉu suốt cả buổi chiều. Tôi đã báo việc này với quản lý, và tôi chờ được đền tiền.
  question: Người viết có tức giận với người đồng nghiệp không?
  echo: {yes: [giận, tức giận, có giận, có tức giận, rất tức giận], no: [không giận, không tức giận]}
  reply: Có. Lời phàn nàn là thật, vì người viết thấy muốn xỉu, đã báo quản lý và muốn được đền tiền.

  source_hash: f445f5878cda
  text_hash: 0e9b33a8efe4
- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Ông hỏi liệu người kế toán cũ của chúng tôi có phải là lựa chọn tốt để lo sổ sách cho ông hay không. Thật vui khi được nhắc nhớ đến anh ấy. Anh ấy chưa bao giờ quên sinh nhật của ai, và cây cảnh trong văn phòng không còn được như trước từ khi anh ấy đi. Các con số của anh ấy luôn được viết ngay ngắn, và khá nhiều trong số đó khớp với số của ngân hàng. Tôi biết ít ai đón nhận việc bị sửa lỗi vui vẻ đến thế, hoặc được luyện tập việc đó nhiều đến thế.
  question: Người viết có coi anh ta là một kế toán có năng lực không?
  echo: {yes: [có năng lực], no: [không có năng lực]}
  reply: Không. Người viết chỉ khen những thói quen dễ mến của anh ta và ngụ ý rằng các con số của anh ta thường sai.
  source_hash: 8fe522ca8f12
  text_hash: 4b10f80a1ff4
