- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    Toàn bộ tòa nhà sẽ bị cắt nước vào thứ Hai trong lúc thay van tổng. Thông báo trước của chúng tôi ghi là thứ Năm, nhưng chỗ rò đã nặng hơn và thợ ống nước không chịu chờ. Xin hãy trữ sẵn vài chai nước vào tối Chủ nhật. Cầu thang sẽ được cọ rửa vào thứ Tư như thường lệ.
  question: Nước sẽ bị cắt vào ngày nào trong tuần?

  source_hash: eb62cb24b81f
  text_hash: a8b470cbada9
- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Kính gửi người thuê nhà, khi ông báo trả nhà, chúng ta đã thống nhất rằng ông sẽ trả chìa khóa vào ngày 31 tháng 8. Sau đó ông xin ở lại đến ngày 15 tháng 9 hoặc, nếu không được, đến ngày 6 tháng 9. Tôi đã chuyển cả hai đề nghị tới chủ nhà, người rất thông cảm nhưng đã ký hợp đồng với một gia đình sẽ đến vào ngày 3 tháng 9 và không thể chấp thuận đề nghị nào. Tiền đặt cọc của ông sẽ được hoàn lại chậm nhất vào ngày 20 tháng 9.
  question: Người thuê nhà phải trả chìa khóa vào ngày tháng nào?

  source_hash: 577a443488d4
  text_hash: c273c411765e
- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    Năm nay quỹ đủ chi cho một hạng mục. Trước đó các thành viên đã chọn mái nhà. Kiến nghị chuyển sang làm cửa sổ được thông qua với năm phiếu thuận, bốn phiếu chống. Một đề xuất sửa đổi ủng hộ nồi hơi đã được rút lại. Sau đó thủ quỹ chỉ ra rằng một người ủng hộ kiến nghị là người thuê nhà, và chỉ chủ sở hữu mới được bỏ phiếu. Lá phiếu đó bị loại. Theo quy chế, kiến nghị có số phiếu ngang nhau thì bị bác, và theo nghị quyết của cuộc họp trước, nếu lựa chọn trước đó được giữ nguyên nhưng chưa có nhà thầu nào báo giá cho hạng mục ấy thì tiền sẽ dành cho thang máy. Thư ký báo cáo rằng chưa nhận được bất kỳ bản báo giá nào.
  question: Năm nay quỹ sẽ được chi cho hạng mục nào?
  terms:
    roof: [mái nhà, mái, nóc nhà]
    windows: [cửa sổ]
    boiler: [nồi hơi, lò hơi, lò sưởi, hệ thống sưởi, bình nóng lạnh]
    lift: [thang máy, cầu thang máy]
  source_hash: 7f095a8168d0
  text_hash: 889039036aaf
