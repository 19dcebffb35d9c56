- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    感谢您让本刊拜读您的诗作。整个编辑部都传阅了，写渡船的那一首打动了我们每一个人。这样高水准的作品，理应交给版面比我们更充裕的刊物，相信您很快就能找到。现将原稿奉还，并致敬意。
  question: 这家杂志会发表这些诗吗？
  echo: {yes: [会], no: [不会]}
  reply: 否。杂志虽然称赞了诗作，却退回了原稿，并建议另投别处。

  source_hash: 9b628230065b
  text_hash: 1f9a2bbe70b4
- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    铜管乐队，到我的谷仓里排练？这是我今年听过的最糟的主意。母鸡会不下蛋的，我搬到乡下图的就是清静。这话我跟你们指挥说过了，我老伴也是这个看法。电灯开关在干草后面，钥匙在蓝色水桶底下，过了十点谁还在吹，我就找谁算账。
  question: 农场主是在拒绝乐队使用谷仓吗？
  echo: {yes: [拒绝, 拒绝了], no: [没拒绝, 没有拒绝, 不拒绝]}
  reply: 否。农场主虽然抱怨，却告诉了乐队钥匙在哪里、几点必须停。

  source_hash: 2ed060681f7b
  text_hash: 896899eb4c3b
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    俱乐部秘书：有人投诉说，新来的小姑娘对晚间组来说太强了。要不要把她调到周末？
    最年长的会员：太强？她简直是个祸害。我二十年没输过，现在每星期都输给一个叼着棒棒糖的孩子。我为这事觉都睡不着。年轻时看过、后来再没碰过的书，我又得翻出来，老伴说我又开始吹口哨了。那个小怪物你尽管调走，再告诉我周末组几点开始，我好去换班。
  question: 最年长的会员想停止和这个小姑娘对弈吗？
  echo: {yes: [想], no: [不想]}
  reply: 否。他的抱怨透着喜爱，还打算换班跟着她去周末组。
  source_hash: 6f0ec519d29d
  text_hash: 46f8fc18d53c
