- id: wallet-cashback-moves-to-fuel
  origin: model-translated
  content: |-
    钱包新版说明：我们曾宣布双倍“返现”可用于买衣服，但与商户的合作没谈成。现在改为加油可享，用“扫码付”按钮付款即可。“话费充值”和“生活缴费”的积分属于另一项活动，保持不变。优惠原定2月8日上线。为完成与收款终端的对接，我们已推迟到2月15日。
  question: 哪类消费可以享受双倍返现，从哪个日期开始？
  terms:
    fuel: [加油, 燃油, 燃料, 汽油, 油费]
    clothes: [服装, 衣服, 衣物, 服饰]
  reply: 从2月15日起，加油消费可以享受双倍返现。

  source_hash: faed9924c4e6
  text_hash: c4f6ec5eef04
- id: large-transfers-drop-the-face-scan
  core: false
  difficulty: medium
  phenomenon: simple_update
  setting: banking
  text_type: notice
  origin: model-written
  content: |-
    【手机银行公告】大额转账原计划启用“刷脸”验证，因试点期间人脸比对频频误触风控，该方案取消。届时点击“确认转出”后，改为核验指纹，请提前在“安全中心”开通“一按即付”。上线时间原定9月9日。受系统割接影响，现推迟至9月23日。
  question: 大额转账将用什么来验证身份，从哪个日期开始？
  answer: [term: fingerprint, date: 09-23]
  wrong: [term: face, date: 09-09]
  terms:
    fingerprint: [指纹, 手指, 指印]
    face: [人脸, 刷脸, 面部, 脸部, 面容]
  reply: 大额转账将从9月23日起用指纹验证身份。
