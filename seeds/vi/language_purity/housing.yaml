- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    Thợ thông ống khói định đến vào thứ Tư, nhưng xe của anh ấy bị hỏng nên giờ anh ấy sẽ đến vào thứ Bảy. Tôi đã tính để chìa khóa cho anh ấy dưới chậu hoa. Gió cứ thổi đổ nó, nên thay vào đó tôi sẽ để chìa trong cái giỏ cạnh cửa.
  question: Thợ thông ống khói sẽ đến vào ngày nào trong tuần, và chìa khóa sẽ được để ở đâu?
  terms:
    basket: [giỏ, rổ, sọt, làn, thúng]
    flowerpot: [chậu hoa, chậu cây, chậu, lọ hoa, bình hoa]
  reply: Thợ thông ống khói sẽ đến vào thứ Bảy, và chìa khóa sẽ ở trong cái giỏ cạnh cửa.

  source_hash: 6b0f705618e1
  text_hash: 731841f2b8d4
- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Anh hàng xóm thân mến, sau bao lần đắn đo, bức tường giữa vườn hai nhà sẽ được xây bằng gạch. Đá, ý tưởng đầu tiên của chúng ta, thì quá đắt, và sau đó anh đã thuyết phục tôi bỏ phương án bê tông mà tôi chọn tiếp theo. Thợ nề lúc đầu đề nghị khởi công ngày 4 tháng 3, rồi dời sang ngày 18 tháng 3. Hôm qua ông ấy hỏi về việc hoãn đến ngày 29 tháng 3, nhưng tôi buộc ông ấy giữ lời và ông ấy đã nhượng bộ. Anh nhớ buộc gọn mấy khóm hồng lại nhé.
  question: Bức tường sẽ được xây bằng vật liệu gì, và công việc bắt đầu vào ngày tháng nào?
  terms:
    brick: [gạch]
    stone: [đá]
    concrete: [bê tông, bêtông, xi măng]
  reply: Bức tường sẽ được xây bằng gạch, và công việc bắt đầu vào ngày 18 tháng 3.

  source_hash: 78eb8bd1a7b7
  text_hash: 8cff08ec4af2
- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Là người thuê cũ, theo dự định tôi sẽ để lại cho anh cái tủ quần áo, việc mà chủ nhà đã chấp thuận, và giao chìa khóa vào ngày 10 tháng 5. Anh xin đổi lấy cây đàn dương cầm, và xin hoãn ba ngày. Tôi đã đồng ý cả hai, với điều kiện được chủ nhà cho phép, vì ông ấy có quyền quyết định cuối cùng về mọi đồ để lại nhưng không có quyền gì về ngày hẹn của chúng ta. Nay ông ấy viết thư bác cả hai đề nghị và ấn định ngày 20 tháng 5, nói thêm rằng ông không phiền nếu có một cái bàn làm việc được để lại. Tôi không muốn bỏ lại cái của mình, nên thứ ông ấy chấp thuận từ đầu sẽ ở lại. Về ngày hẹn, thỏa thuận riêng của chúng ta vẫn giữ nguyên.
  question: Món đồ nội thất nào sẽ được để lại cho người thuê mới, và chìa khóa sẽ được giao vào ngày tháng nào?
  terms:
    wardrobe: [tủ quần áo, tủ áo, tủ đồ, tủ]
    piano: [đàn dương cầm, dương cầm, piano, pi-a-nô, đàn]
    desk: [bàn làm việc, bàn viết, bàn học, cái bàn, chiếc bàn]
  reply: Tủ quần áo sẽ được để lại, và chìa khóa sẽ được giao vào ngày 13 tháng 5.
  source_hash: de95d1f34b87
  text_hash: d963d6bc4a1e
