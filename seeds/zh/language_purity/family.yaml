- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    还是我，你姑姑，说说拍全家福的事。海滩就别想了，爷爷的轮椅会陷进沙子里。后来我们定在桥上，可那儿搭满了脚手架，所以改到喷泉旁边拍。摄影师还把时间从上午10:30挪到了下午5:15，那会儿光线更柔和。把衬衫熨一熨，再给双胞胎带把梳子。
  question: 全家福将在哪里拍，几点拍？
  terms:
    fountain: [喷泉, 喷水池]
    beach: [海滩, 沙滩, 海边]
    bridge: [桥]
  reply: 全家福将于下午5:15在喷泉旁边拍。
  source_hash: 83cfb908fa1f
  text_hash: 1eee4171adf7
