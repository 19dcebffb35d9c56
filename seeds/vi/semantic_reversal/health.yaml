- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    Gửi chuyên viên vật lý trị liệu của tôi:
    Tôi muốn khiếu nại. Suốt nhiều năm, cái lưng đau đã giúp tôi được miễn xách đồ đi chợ và khiêu vũ ở các đám cưới. Sau tám buổi với anh, cơn đau đã mất, và cái cớ của tôi cũng mất theo. Hôm thứ Bảy tôi bị bắt khiêu vũ đến tận nửa đêm. Xin anh nhận hộp sô-cô-la gửi kèm như một hình phạt.
  question: Bệnh nhân có bất mãn với việc điều trị không?
  echo: {yes: [bất mãn, có bất mãn], no: [không bất mãn]}
  reply: Không. Lời khiếu nại chỉ là đùa, vì cơn đau đã hết và bệnh nhân gửi sô-cô-la để cảm ơn.

  source_hash: 530e6b715752
  text_hash: 9cef05e469ab
- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Chào bác sĩ, nhà thuốc gọi đây ạ. Thật vui khi có một lần được thấy nét chữ rõ ràng đến thế. Chỉ có một chuyện nhỏ xíu về đơn thuốc cho em bé: dấu phẩy thập phân hình như đã đi lạc sang phải một chữ số, điều này có lẽ chưa được lý tưởng lắm. Tôi đã cất lọ thuốc vào tủ khóa lại và bảo phụ tá chạy đuổi theo bố mẹ bé, phòng khi ở nhà họ có sẵn thuốc đó. Khi nào rảnh bác sĩ gọi lại nhé. Tôi sẽ ngồi cạnh điện thoại, cả đêm nếu cần.
  question: Dược sĩ có coi sai sót này là nghiêm trọng không?
  echo: {yes: [nghiêm trọng, rất nghiêm trọng], no: [không nghiêm trọng]}
  reply: Có. Lời lẽ nhẹ nhàng chỉ là nói giảm, vì dược sĩ đã khóa lọ thuốc lại, cho người đuổi theo bố mẹ bé và sẵn sàng chờ cả đêm.

  source_hash: 46d22ed18f16
  text_hash: 70df6cf35653
- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Tôi đi mất năm tiếng đồng hồ để gặp vị bác sĩ phẫu thuật nổi tiếng này, và tôi nhận được gì? Mười phút, một cái liếc nhìn đôi giày của tôi và lời khuyên mua đôi rộng hơn. Thiên tài. Hai phòng khám khác đã đề nghị tôi mổ rồi chống nạng ba tháng, nhưng tôi cần gì được quan tâm nhiều đến thế? Chị tôi, người lái xe đưa tôi đi, đến giờ vẫn bảo chúng tôi bị móc túi, và chị ấy sẽ nói với bạn y như vậy. Chị ấy có thời gian nhắc đi nhắc lại điều đó trong chuyến đi bộ leo núi tuần trước, mỗi khi tôi dừng lại chờ chị ấy theo kịp.
  question: Người viết đánh giá có cho rằng lời khuyên của bác sĩ phẫu thuật là tốt không?
  echo: {yes: [tốt], no: [không tốt]}
  reply: Có. Lời khen là thật lòng, vì người viết tránh được ca mổ và giờ leo núi nhanh hơn cả chị mình.
  source_hash: de1c77f80ac3
  text_hash: 1840a88379b2
