- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Điểm tuyệt đối cho chuyến xe khách đêm. Tôi chỉ trả tiền một chỗ ngồi, thế mà mui xe còn tặng thêm màn tắm nước lạnh, và cái đài của tài xế bảo đảm tôi không phí một phút nào vào việc ngủ. Va li của tôi thậm chí còn được hưởng một kỳ nghỉ riêng ở thành phố khác. Hào phóng làm sao.
  question: Hành khách có thích chuyến đi không?
  echo: {yes: [thích, có thích, rất thích], no: [không thích]}
  reply: Không. Lời khen là mỉa mai, vì mui xe bị dột, tiếng đài làm mất ngủ và va li bị thất lạc.

  source_hash: 7ce3e4d0765a
  text_hash: 1ce8bd8711d4
- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Chà, đón tiếp mới ghê chứ. Chúng tôi đến muộn bốn tiếng, ướt sũng, và bà chủ ra khỏi giường, hâm nóng ít súp rồi hong khô ủng cho chúng tôi bên bếp lò. Bà từ chối lấy dù chỉ một đồng cho việc đó. Không thể tin nổi. Chúng tôi đã đặt đúng căn phòng ấy cho mùa xuân.
  question: Các vị khách có hài lòng với nhà nghỉ không?
  echo: {yes: [hài lòng, có hài lòng, rất hài lòng], no: [không hài lòng]}
  reply: Có. Lời khen là chân thành, vì bà chủ đã ân cần chăm sóc họ và họ đã đặt phòng lần nữa.

  source_hash: cb6ed836c786
  text_hash: f2212562fd89
- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Chà, anh họ ơi, anh và kỳ nghỉ đi thuyền buồm của anh đã khiến em chẳng còn thiết chuyến đi nào khác. Em sẽ không bao giờ nhìn biển như trước nữa. Em hầu như không ngủ, quên hẳn chuyện ăn uống, và một tuần sau vẫn còn cảm thấy boong thuyền chòng chành. Bác sĩ bảo cảm giác đó sẽ qua khi em giữ được thức ăn trong bụng. Ông thuyền trưởng của anh đã gửi em lịch năm sau, và em đã nhờ ông ấy gạch tên em khỏi danh sách.
  question: Người viết có muốn tham gia kỳ nghỉ đi thuyền buồm lần nữa không?
  echo: {yes: [muốn, có muốn], no: [không muốn]}
  reply: Không. Người viết thật sự bị say sóng và đã xin gạch tên khỏi danh sách của thuyền trưởng.
  source_hash: f0671b2a9485
  text_hash: 9490bfcf500d
