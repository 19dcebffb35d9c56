- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    尊敬的房东：
    太感谢您了，在我休息那天，天刚亮就派人抡着锤子上门。这样醒来可真难忘。眼看暴风雨要来，我之前就求您安排得越早越好，而他们赶在第一滴雨落下前就完了工，还扫了楼梯。大雨下了一整夜，我的水桶一直待在柜子里。等到该续租的时候，我一定会记着这件事。
  question: 租客对这次维修的处理满意吗？
  echo: {yes: [满意], no: [不满意]}
  reply: 满意。感谢是真心的，因为是租客自己要求尽早上门，而且修好后没有漏雨。
  source_hash: cf55064adbf9
  text_hash: 5e8c4e64cb84
