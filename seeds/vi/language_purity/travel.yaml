- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    Kính gửi quý khách đã đăng ký chuyến cưỡi thú băng qua đồi cát ngày mai: quý khách sẽ cưỡi lạc đà, vì những con ngựa chúng tôi hứa đang được đóng móng. Do trời nóng, chúng ta khởi hành lúc 6 giờ 20 sáng thay vì 9 giờ 45. Hãy mang mũ và lấy đầy bình nước ở giếng.
  question: Khách sẽ cưỡi con vật nào, và khởi hành lúc mấy giờ?
  terms:
    camel: [lạc đà]
    horse: [ngựa]
  reply: Khách sẽ cưỡi lạc đà và khởi hành lúc 6 giờ 20 sáng.

  source_hash: fb3a1fcd7b72
  text_hash: b34e305c6947
- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Xin chào, trưởng đoàn của quý khách đây. Máy bay của ta phải nằm lại vì sương mù, nên ta sẽ đi tiếp bằng tàu hỏa. Khoan đã, tôi vừa được báo là chuyến đó hết chỗ, và họ đã xếp cả đoàn lên tàu thủy. Hãy quên cổng B3 trên vé đi và gặp tôi ở cổng D8. Một phút trước tôi nhắn là D18, nhưng đó là do tôi lỡ tay bấm nhầm. Va li của quý khách đang được chuyển sang.
  question: Đoàn sẽ đi tiếp bằng phương tiện gì, và cần tập trung ở cổng nào?
  terms:
    ship: [tàu thủy, tàu thuỷ, tàu biển, tàu, thuyền, phà, đường thủy, đường thuỷ, đường biển]
    plane: [máy bay, phi cơ, tàu bay]
    train: [tàu hỏa, tàu hoả, xe lửa, tàu lửa, tàu điện, đường sắt]
  reply: Đoàn sẽ đi tiếp bằng tàu thủy và cần tập trung ở cổng D8.

  source_hash: 8d5b5b017230
  text_hash: 4241a8401285
- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Chuyến đi bộ đường dài của quý khách vốn dự kiến bắt đầu ngày 12 tháng 8, với đêm đầu tiên ngủ trong lều. Sau đó chúng tôi nâng hạng đêm ấy lên tu viện. Hôm qua tôi báo rằng các tu sĩ không còn chỗ và quý khách sẽ ngủ ở nhà cối xay, và rằng ngày bắt đầu sẽ bị hoãn năm ngày. Đồng nghiệp của tôi chỉ ra rằng việc hết chỗ là của đêm cuối, không phải đêm đầu, nên xin bỏ qua thay đổi về chỗ ở đó. Việc hoãn là có thật, nhưng sau đó hướng dẫn viên đã gỡ lại được ba ngày trong số ấy nhờ bỏ một đám cưới.
  question: Khách sẽ nghỉ ở đâu trong đêm đầu tiên của chuyến đi bộ, và chuyến đi bắt đầu vào ngày tháng nào?
  terms:
    monastery: [tu viện, đan viện, thiền viện, tự viện, nhà dòng, chùa, đền]
    tent: [lều, lều trại, trại, nhà lều]
    mill: [nhà cối xay, cối xay, nhà máy xay, xưởng xay, nhà xay]
  reply: Chuyến đi bắt đầu vào ngày 14 tháng 8, và khách sẽ nghỉ đêm đầu tiên tại tu viện.
  source_hash: 03cc4a206a81
  text_hash: b8d1eb357af1
