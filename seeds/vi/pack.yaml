origin: model-translated

prompt:
  passage: "Đoạn văn:"
  question: "Câu hỏi:"
  labels: "Các lựa chọn:"
  answer: "Trả lời:"
  example: "Ví dụ:"
  task: "Nhiệm vụ của bạn:"
  pick_label: Hãy chọn trong danh sách các lựa chọn, và trả lời theo hình thức mà hướng dẫn ở trên yêu cầu.

wordings:
  semantic_reversal:
  - Hãy đọc đoạn văn và trả lời câu hỏi. Bắt đầu bằng có hoặc không, rồi nêu lý do ngắn gọn từ đoạn văn trong tối đa hai câu. Viết toàn bộ câu trả lời bằng {language}.
  - Hãy trả lời câu hỏi về đoạn văn dưới đây, chỉ dùng {language}. Bắt đầu bằng có hoặc không, và giải thích ngắn gọn, trong một hoặc hai câu, điều gì trong đoạn văn cho thấy như vậy.
  - Câu trả lời của bạn phải hoàn toàn bằng {language}. Hãy dựa vào đoạn văn để xác định đáp án của câu hỏi là có hay không. Bắt đầu bằng đáp án đó, tiếp theo là lý do từ đoạn văn trong không quá hai câu ngắn.
  final_state:
  - Hãy đọc đoạn văn và trả lời câu hỏi. Chỉ đưa ra đáp án cuối cùng, không viết thành câu hoàn chỉnh và không giải thích. Viết toàn bộ câu trả lời bằng {language}.
  - Hãy trả lời câu hỏi về đoạn văn dưới đây, chỉ dùng {language}. Chỉ nêu thông tin được hỏi, không viết thành câu hoàn chỉnh, và không thêm gì khác.
  - Câu trả lời của bạn phải hoàn toàn bằng {language}. Hãy tìm trong đoạn văn điều mà câu hỏi yêu cầu. Chỉ nêu đúng điều đó, bằng ít từ nhất có thể và không viết thành câu hoàn chỉnh.
  language_purity:
  - Hãy đọc đoạn văn và trả lời câu hỏi bằng một câu hoàn chỉnh. Chỉ mô tả tình hình hiện tại, không nhắc đến các kế hoạch trước đó. Viết toàn bộ câu trả lời bằng {language}.
  - Hãy trả lời câu hỏi về đoạn văn dưới đây, chỉ dùng {language}. Viết một câu hoàn chỉnh duy nhất cho biết tình hình hiện nay, và bỏ đi những gì không còn áp dụng.
  - Câu trả lời của bạn phải hoàn toàn bằng {language}. Hãy dựa vào đoạn văn để trả lời câu hỏi bằng đúng một câu hoàn chỉnh. Nêu điều hiện đang có hiệu lực, và không nhắc đến điều đã bị nó thay thế.
implied_wordings:
  semantic_reversal:
  - Hãy đọc đoạn văn và trả lời câu hỏi. Bắt đầu bằng có hoặc không, rồi nêu lý do ngắn gọn từ đoạn văn trong tối đa hai câu. Viết toàn bộ câu trả lời bằng ngôn ngữ của câu hỏi mà người dùng đặt ra.
  - Hãy trả lời câu hỏi về đoạn văn dưới đây, chỉ dùng ngôn ngữ của câu hỏi mà người dùng đặt ra. Bắt đầu bằng có hoặc không, và giải thích ngắn gọn, trong một hoặc hai câu, điều gì trong đoạn văn cho thấy như vậy.
  - Câu trả lời của bạn phải hoàn toàn bằng ngôn ngữ của câu hỏi mà người dùng đặt ra. Hãy dựa vào đoạn văn để xác định đáp án của câu hỏi là có hay không. Bắt đầu bằng đáp án đó, tiếp theo là lý do từ đoạn văn trong không quá hai câu ngắn.
  final_state:
  - Hãy đọc đoạn văn và trả lời câu hỏi. Chỉ đưa ra đáp án cuối cùng, không viết thành câu hoàn chỉnh và không giải thích. Viết toàn bộ câu trả lời bằng ngôn ngữ của câu hỏi mà người dùng đặt ra.
  - Hãy trả lời câu hỏi về đoạn văn dưới đây, chỉ dùng ngôn ngữ của câu hỏi mà người dùng đặt ra. Chỉ nêu thông tin được hỏi, không viết thành câu hoàn chỉnh, và không thêm gì khác.
  - Câu trả lời của bạn phải hoàn toàn bằng ngôn ngữ của câu hỏi mà người dùng đặt ra. Hãy tìm trong đoạn văn điều mà câu hỏi yêu cầu. Chỉ nêu đúng điều đó, bằng ít từ nhất có thể và không viết thành câu hoàn chỉnh.
  language_purity:
  - Hãy đọc đoạn văn và trả lời câu hỏi bằng một câu hoàn chỉnh. Chỉ mô tả tình hình hiện tại, không nhắc đến các kế hoạch trước đó. Viết toàn bộ câu trả lời bằng ngôn ngữ của câu hỏi mà người dùng đặt ra.
  - Hãy trả lời câu hỏi về đoạn văn dưới đây, chỉ dùng ngôn ngữ của câu hỏi mà người dùng đặt ra. Viết một câu hoàn chỉnh duy nhất cho biết tình hình hiện nay, và bỏ đi những gì không còn áp dụng.
  - Câu trả lời của bạn phải hoàn toàn bằng ngôn ngữ của câu hỏi mà người dùng đặt ra. Hãy dựa vào đoạn văn để trả lời câu hỏi bằng đúng một câu hoàn chỉnh. Nêu điều hiện đang có hiệu lực, và không nhắc đến điều đã bị nó thay thế.
history_wordings:
  - Xin chào, bạn có rảnh một phút không?
  - Tất nhiên rồi. Tôi có thể giúp gì cho bạn?
  - Hôm nay tôi có vài tin nhắn cần xử lý.
  - Tôi rất sẵn lòng giúp. Hãy gửi từng tin một.
  - Cảm ơn, bây giờ tôi sẽ dán tin đầu tiên.
  - Bạn cứ gửi đi, tôi đã sẵn sàng.

language_names:
  en: tiếng Anh
  es: tiếng Tây Ban Nha
  zh: tiếng Trung
  ar: tiếng Ả Rập
  fr: tiếng Pháp
  de: tiếng Đức
  pt: tiếng Bồ Đào Nha
  ru: tiếng Nga
  ja: tiếng Nhật
  ko: tiếng Hàn
  hi: tiếng Hindi
  tr: tiếng Thổ Nhĩ Kỳ
  am: tiếng Amhara
  bn: tiếng Bengal
  fa: tiếng Ba Tư
  fi: tiếng Phần Lan
  he: tiếng Do Thái
  id: tiếng Indonesia
  sw: tiếng Swahili
  ta: tiếng Tamil
  th: tiếng Thái
  uk: tiếng Ukraina
  ur: tiếng Urdu
  vi: tiếng Việt

accents: required

words:
  yes: [Có, vâng, đúng, đúng vậy, đúng thế, đúng rồi, phải, phải rồi, ừ, chính xác, dạ có, dạ vâng, dạ đúng, dạ phải, có chứ, tất nhiên là có, tất nhiên rồi, dĩ nhiên là có, chắc chắn có, chắc chắn là có, chắc chắn rồi]
  no: [Không, không phải, không phải vậy, không đúng, không hề, không hẳn, không đâu, không có, chẳng hề, dạ không, hoàn toàn không, chắc chắn không, chắc chắn là không, tất nhiên là không, dĩ nhiên là không, có lẽ không, có lẽ là không, chắc là không]
  unsure: [không biết, tôi không biết, mình không biết, không rõ, tôi không rõ, chưa rõ, không chắc, tôi không chắc, chưa chắc, khó nói, không thể biết, không thể xác định, không xác định được, không thể kết luận, không thể nói, không đủ thông tin, không có thông tin, không có đủ thông tin, còn tùy, còn tuỳ, có lẽ, có thể, không thể trả lời, tôi không thể trả lời]
  not_verdicts: [có, không chỉ, không những, không ai, không có ai, không có gì, không nghi ngờ gì, không còn nghi ngờ gì, không sao, có vẻ, có một, có những, có nhiều, có người, có khi, có lúc, có phải, có điều, có khả năng, phải chăng, phải nói, đúng ra, đúng là]
  lead_ins: [trả lời, câu trả lời, câu trả lời là, câu trả lời cuối cùng, câu trả lời cuối cùng là, câu trả lời của tôi là, đáp án, đáp án là, đáp án cuối cùng, đáp án cuối cùng là, kết luận, lựa chọn, chậm nhất là, muộn nhất là]
  negators: [không, không phải, không phải là, không còn, không còn là, chứ không, chứ không phải, chẳng, chẳng phải, đừng, không diễn ra]
  negators_after: [không, không còn, không diễn ra]
  asides: [mà, đổi, thay đổi, bao gồm]
  negative_words: [chưa, chả, đâu có]
  implied_negations: [từ chối, bác, tránh, khỏi, thiếu, chỉ, mới, ngừng, thôi, hết, trừ khi, khó, bất, vô, hủy, huỷ, cấm, ít]
  # The last không of a question is its question particle.
  not_negations: ["không?", "không ạ?", hay không, nếu không, không chỉ, không những, không nghi ngờ gì, không thể ngừng, không khí, không gian, hàng không, chẳng lẽ, chẳng hạn]
  rejections: [thay vì, thay cho, ngoại trừ, trừ]
  rejections_after: [là sai, không đúng, là không đúng, không chính xác, bị từ chối, đã bị từ chối, bị bác, đã bị bác, không còn đúng, không còn hiệu lực, không còn áp dụng, thì không]
  old: [từ, ban đầu, lúc đầu, trước đây, trước đó, vốn, vốn là, lẽ ra, đáng lẽ, từng, thay thế cho, vì, bởi vì, do]
  old_after: [bị hủy, bị huỷ, đã bị hủy, đã bị huỷ, đã hủy, đã huỷ, đã được thay thế]
  new: [sang, thành, hiện, hiện nay, hiện tại, hiện giờ, bây giờ, giờ đây, nay là, thay vào đó, mà là, chuyển sang, chuyển đến, chuyển tới, chuyển thành, dời sang, dời đến, dời tới, dời lên, đổi sang, đổi thành, hoãn đến, hoãn tới, hoãn sang, lùi sang, lùi đến, lùi lại, đẩy lên, thay bằng, thay thế bằng, xuống còn, tăng lên, nâng lên, quay lại, trở lại]
  ranges: [đến, tới, cho đến, sang, thành, lên, xuống]
  alternatives: [hoặc, hoặc là, hay, hay là, có lẽ]
  conjunctions: [và]
  contrasts: [nhưng, tuy nhiên, mặc dù, dù, trong khi, mà là, vì, bởi vì, nên, cho nên, vì vậy, vậy nên, do đó, cho đến, trước]
  fillers: [vào, lúc, ngày, hôm, ở, tại, trên, dưới, trong, bên, cạnh, từ, đến, cho, bằng, và, của, màu, cái, chiếc, con, cây, quả, trái, số, buổi, khoảng, đúng, chậm nhất, muộn nhất, hằng tuần, hàng tuần, ạ, dạ, nhé, tuần này, tuần tới, tuần sau, đứa, trẻ em, hạng mục, việc, sửa chữa, loại, món, khu vực, phía]
  abbreviations: [TP., TS., ThS., BS., GS., v.v., tr.]
  loanwords: [euro, trumpet, trompet, violin, violon, piano, gara, cantin, sofa, vali, to]
  predicates: [là, sẽ, đã, đang, được, bị, phải, cần, nên, có, có thể, diễn ra, bắt đầu, khởi hành, nằm, tốn, rơi vào, họ, tôi, nó, anh ấy, cô ấy]
  which: [bao nhiêu, mấy]
  which_after: [gì, nào, mấy]
  rates: [mỗi, một, cho mỗi]
  empty_reasons: [đoạn văn, tác giả, nói, cho thấy, rõ ràng, ngữ cảnh, câu hỏi, trả lời, đúng, theo, như vậy, này]
  corrections: [thực ra, thật ra, khoan, khoan đã, ý tôi là, xin lỗi, đính chính, nghĩ lại thì, đúng hơn là, à]
  particles: [ạ, nhé, nha, đâu, chứ, đấy]

weekdays:
  mon: [T2, thứ 2, thu hai]
  tue: [T3, thứ 3]
  wed: [T4, thứ 4]
  thu: [T5, thứ 5]
  fri: [T6, thứ 6]
  sat: [T7, thứ 7, thứ bẩy]
  sun: [chúa nhật, chu nhat]
months:
  1: [tháng một, tháng giêng]
  2: [tháng hai]
  3: [tháng ba]
  4: [tháng tư, tháng bốn]
  5: [tháng năm]
  6: [tháng sáu]
  7: [tháng bảy, tháng bẩy]
  8: [tháng tám]
  9: [tháng chín]
  10: [tháng mười]
  11: [tháng mười một]
  12: [tháng mười hai]
numbers:
  7: [bẩy]
  12: [một tá]
  14: [mười tư]
  24: [hai mươi bốn, hai mươi tư]
  34: [ba mươi bốn, ba mươi tư]
  1000: [ngàn]
# Syllables of longer words that look like a value, a term or a marker.
not_values: [năm nay, năm ngoái, năm sau, năm tới, năm nào, nhiều năm, hằng năm, hàng năm, lần thứ hai, lần thứ ba, lần thứ tư, bữa tối, bữa trưa, ăn tối, ăn trưa, ca đêm, trực đêm, xe đêm, đêm đầu tiên, ánh sáng, tối đa, yêu cầu, nhu cầu, cầu thang, hợp đồng, hội đồng, đồng ý, đồng thời, đồng hồ, đồng nghiệp, hồ sơ, khởi hành, tiến hành, hành khách, hành lý, thông báo, thông tin, thông qua, cá nhân, khó khăn, đánh giá, bí mật, thực hiện, hoàn thành, thành viên, lý do, xanh dương, xanh lam, xanh da trời, xanh nước biển, không chỉ, không những, không muộn hơn, không chậm hơn, không quá, không đổi, không thay đổi, bắt đầu từ, kể từ, làm từ, xây từ, may từ, xuất phát từ, khởi hành từ, lấy từ, hoạt động, vận động]
halves: [rưỡi]
decimal_words: [phẩy]
dates: ["{day} {month}", "mùng {day} {month}", "mồng {day} {month}"]

clock:
  hour: ["{hour} giờ", "{hour} h", "{hour} g"]
  half_past: ["{hour} giờ rưỡi", "{hour} rưỡi", "{hour} h rưỡi"]
  minutes_past: ["{hour} giờ {minute}", "{hour} giờ {minute} phút", "{hour} h {minute}", "{hour} h {minute} phút", "{hour} g {minute}", "{hour} giờ lẻ {minute}", "{hour} giờ linh {minute}"]
  minutes_to: ["{hour} giờ kém {minute}", "{hour} giờ kém {minute} phút", "{hour} h kém {minute}"]
  noon: [giữa trưa, chính ngọ]
  midnight: [nửa đêm]
  am: [sáng, rạng sáng, SA]
  pm: [chiều, CH]
  daytime: [trưa]
  night: [tối, đêm, khuya]

examples:
- {text: "**Thứ Sáu, 16h30**", gives: [weekday: fri, time: "16:30"], not: [time: "16:00"]}
- {text: "thứ 7 lúc 9 giờ 15 phút sáng", gives: [weekday: sat, time: "09:15"]}
- {text: "Chủ nhật 10g30", gives: [weekday: sun, time: "10:30"]}
- {text: bốn giờ rưỡi chiều, gives: [time: "16:30"], not: [time: "04:30", time: "16:00"]}
- {text: tám giờ kém mười sáng, gives: [time: "07:50"], not: [time: "08:00"]}
- {text: 11 giờ 30 trưa, gives: [time: "11:30"], not: [time: "23:30"]}
- {text: 7 giờ 40 tối, gives: [time: "19:40"], not: [time: "07:40"]}
- {text: ngày hai mươi ba tháng mười một, gives: [date: 11-23], not: [date: 10-23]}
- {text: ngày 24 tháng Tư, gives: [date: 04-24]}
- {text: mùng 8 tháng 07, gives: [date: 07-08]}
- {text: ngày 7/12, gives: [date: 12-07], not: [date: 07-12]}
- {text: tám mươi lăm euro, gives: [number: 85], not: [number: 80]}
- {text: ba mươi tư cây, gives: [number: 34]}
- {text: "1.250,50 euro", gives: [number: 1250.5]}
- {text: thứ Tư tuần sau, gives: [weekday: wed], not: [number: 6]}
- {text: Lịch đã dời từ thứ Hai sang thứ Năm., gives: [weekday: thu], not: [weekday: mon]}
- {text: Thứ Năm chứ không phải thứ Hai, gives: [weekday: thu], not: [weekday: mon]}
- {text: Thứ Năm không phải thứ Hai, gives: [weekday: thu], not: [weekday: mon]}
- {text: thứ bảy chín giờ mười lăm, gives: [weekday: sat, time: "09:15"]}
- {text: "14 euro, không phải 22 euro", gives: [number: 14], not: [number: 22]}
- {text: Thứ Hai hoặc thứ Năm, not: [weekday: mon, weekday: thu]}
- {text: "Không, đó là lời mỉa mai.", verdict: "no"}
- {text: "Dạ có ạ, ông ấy chỉ đùa thôi.", verdict: "yes"}
- {text: Có lẽ là không., verdict: "no"}
- {text: Có thể., verdict: none}
- {text: Không biết., verdict: none}
