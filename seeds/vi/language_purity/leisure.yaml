- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    Chuyến dã ngoại mùa thu của câu lạc bộ đi bộ đã được thông báo là đi đến thác nước vào ngày 12 tháng 9. Tuần trước chúng tôi quyết định rằng nếu các tảng đá kê bước qua sông vẫn ngập nước trong lần kiểm tra hôm nay, chúng ta sẽ chuyển sang đi hang động. Ngoài ra, chuyến đi sẽ hoãn đến ngày 26 tháng 9 trừ khi người nông dân hứa dắt con bò đực ra khỏi lối đi chung, nơi bắt đầu của mọi tuyến đường. Người phụ trách vừa trở về. Nước sông đã rút khá nhiều, dù chưa đủ để lộ ra một tảng đá nào. Người nông dân rất niềm nở, tặng cô ấy một túi lê và chẳng hứa gì cả.
  question: Hiện giờ chuyến dã ngoại sẽ đi đâu, và vào ngày tháng nào?
  terms:
    cave: [hang động, hang, hang đá, động]
    waterfall: [thác nước, thác]
  reply: Chuyến dã ngoại sẽ đi đến hang động vào ngày 26 tháng 9.

  source_hash: 9b1f7473f2a4
  text_hash: 8569c2dd8ff8
- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Học kỳ này lớp miễn phí cho người mới học sẽ dạy trống. Tờ rơi của chúng tôi ghi là sáo, nhưng giáo viên môn đó đã chuyển đi nơi khác. Để khỏi làm phiền những người chơi cờ ở phòng bên, giờ bắt đầu đã được lùi từ 18 giờ sang 19 giờ 40. Nhạc cụ được cho mượn, và nút bịt tai để trong lọ cạnh cửa.
  question: Lớp cho người mới học sẽ dạy nhạc cụ nào, và bắt đầu lúc mấy giờ?
  terms:
    drum: [trống, bộ gõ]
    flute: [sáo]
  reply: Lớp cho người mới học sẽ dạy trống và bắt đầu lúc 19 giờ 40.

  source_hash: f21dd164bef2
  text_hash: 2fad147b8e2d
- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Về bữa tối lửa trại, tôi đã nói sẽ nấu súp bí ngô nếu mảnh vườn cho đủ quả, còn không thì nấu súp hành. Chà, tôi vừa chở về nhà nhiều đến mức nhấc không nổi, nên chuyện đó coi như đã ngã ngũ. Giờ tôi nấu cho 26 người. Danh sách trên cửa nhà câu lạc bộ ghi 18, nhưng nó được viết trước khi nhóm chèo xuồng xin tham gia cùng chúng ta.
  question: Loại súp nào sẽ được nấu, và cho bao nhiêu người?
  terms:
    pumpkin: [bí ngô, bí đỏ, bí rợ, bí]
    onion: [hành, hành tây, củ hành]
  reply: Súp bí ngô sẽ được nấu cho 26 người.
  source_hash: 966405a4a961
  text_hash: c2e084286eb8
