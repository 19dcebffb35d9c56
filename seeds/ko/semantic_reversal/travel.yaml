- id: night-coach-free-shower
  origin: model-translated
  content: |-
    이 야간 버스에 만점을 드립니다. 좌석값만 냈는데 지붕이 찬물 샤워를 덤으로 주었고, 기사님의 라디오 덕분에 잠으로 단 1분도 낭비하지 않았습니다. 제 여행 가방은 다른 도시에서 자기만의 휴가까지 보냈습니다. 이렇게 후할 수가요.
  question: 승객은 그 여행을 즐겼습니까?
  echo:
    yes: [즐겼습니다]
    no: [즐기지 않았습니다, 즐기지 못했습니다]
  reply: 아니요. 지붕이 새고 라디오 때문에 잠을 못 잤으며 가방도 엉뚱한 곳으로 갔으므로 칭찬은 비꼬는 말입니다.
  source_hash: 7ce3e4d0765a
  text_hash: 8df3f8633826

- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    참, 이런 환영이 다 있네요. 네 시간이나 늦게 흠뻑 젖어서 도착했는데, 주인아주머니가 잠자리에서 일어나 수프를 데우고 난롯가에서 우리 장화를 말려 주었습니다. 그 값은 한 푼도 받지 않겠다고 했습니다. 믿을 수가 없어요. 봄에도 같은 방을 예약했습니다.
  question: 손님들은 그 민박집에 만족합니까?
  echo:
    yes: [만족합니다, 만족한다]
    no: [만족하지 않습니다, 만족하지 않는다]
  reply: 예. 주인이 친절하게 보살펴 주었고 다시 예약까지 했으므로 칭찬은 진심입니다.
  source_hash: cb6ed836c786
  text_hash: c6632aa93b9a

- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    이봐 사촌, 너와 네 요트 여행 덕분에 이제 다른 어떤 여행도 비교가 안 되겠어. 다시는 바다를 예전 같은 눈으로 보지 못할 거야. 잠도 거의 안 잤고, 끼니도 까맣게 잊었고, 일주일이 지난 지금도 갑판이 흔들리는 게 느껴져. 의사 말로는 먹은 걸 토하지 않게 되면 그것도 지나갈 거래. 너희 선장이 내년 일정을 보내 왔길래 명단에서 나를 빼 달라고 했어.
  question: 글쓴이는 요트 여행을 다시 가고 싶어 합니까?
  echo:
    yes: [가고 싶어 합니다]
    no: [가고 싶어 하지 않습니다]
  reply: 아니요. 실제로 뱃멀미를 했고 선장의 명단에서 빼 달라고 요청했습니다.
  source_hash: f0671b2a9485
  text_hash: 3554a05a26d4
