- id: stitches-come-out-later
  origin: model-translated
  content: |-
    안녕하세요, 실밥 때문에 병원에서 전화드립니다. 화요일에 실밥을 뽑으실 예정이었는데, 의사 선생님이 상처가 조금 더 아물기를 바라셔서 대신 금요일로 예약해 드렸습니다. 붕대는 젖지 않게 하시고, 수요일에는 저희가 전화를 받지 않는다는 점 기억해 주세요.
  question: 실밥은 무슨 요일에 뽑습니까?
  source_hash: 5f7203cd5886
  text_hash: ef53c74445a9

- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    치과입니다. 치위생사 예약은 토요일 오전 9시 15분, 충치 때우는 치료는 화요일 오후 4시 20분으로 잡혀 있습니다. 원장님이 연수에 가시게 되어 충치 치료는 수요일 오후 1시 40분으로 바뀌었습니다. 오시는 수고를 덜어 드리려고 스케일링을 바로 뒤인 오후 2시 25분에 넣어 보려 했지만, 그날은 치위생사 예약이 꽉 차 있습니다.
  question: 치위생사 예약은 무슨 요일 몇 시입니까?
  source_hash: efac9d815a67
  text_hash: 02dec2522ba5

- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    병동입니다, 항응고제 때문에 전화드렸어요. 금요일 수술 전에 약을 안 드시는 날이 꼬박 사흘이 되도록 마지막 알약을 월요일에 드시라고 말씀드렸었죠. 두 가지가 바뀌었습니다. 수술이 수요일로 앞당겨졌고, 마취과 선생님이 신장 검사 결과로 보아 약을 안 드시는 날은 꼬박 이틀이면 된다고 하십니다. 나흘이라는 문자를 받으셨을 수도 있는데, 그건 이제 안 드시는 약에 대한 안내입니다. 물론 수술 당일에도 드시면 안 됩니다. 혈액 검사는 그대로 화요일입니다.
  question: 환자는 수술 전 마지막 알약을 무슨 요일에 먹어야 합니까?
  source_hash: 7a06320b4334
  text_hash: e6100aedd256
