- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    서기는 시장 노점 허가 신청이 원래 3월 6일까지였음을 상기시켰다. 서식 인쇄가 늦어져 위원회는 지난 회의에서 이를 3월 19일로 연장했다. 상인 대표가 4월 9일까지 추가로 연장하자는 동의안을 냈고, 여러 위원이 열렬히 찬성 발언을 했다. 동의안은 과반수에 미치지 못했다. 허가증은 4월 23일부터 교부된다.
  question: 노점 허가 신청 마감일은 언제입니까?
  source_hash: b22173e5fdfe
  text_hash: ecfda8837d0f

- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    여권 창구는 월요일부터 금요일까지 운영합니다. 여러 해 동안 화요일에 연장 운영을 해 왔으나, 이제 그날 저녁은 직원 교육에 써야 합니다. 근무 시간에 오실 수 없는 분들을 위해 지금부터는 대신 목요일에 연장 운영을 합니다.
  question: 여권 창구는 현재 무슨 요일에 연장 운영을 합니까?
  source_hash: ee1bfad7c155
  text_hash: 6234beab9e86

- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    귀하의 주차 과태료에 대한 결정은 11월 3일 자이며 11월 5일에 발송되었습니다. 이의 신청은 귀하가 완전한 결정문을 받은 날의 열흘 뒤까지 저희에게 도착해야 합니다. 귀하는 11월 8일에 서명하고 우편물을 받으셨으나, 한 쪽이 빠졌다고 정당하게 항의하셨습니다. 저희는 그 쪽을 11월 11일에 발송했고, 귀하는 이틀 뒤에 서명하고 받으셨습니다. 11월 17일에 찾아가신 전체 사본은 부본이므로 새 기간이 시작되지 않습니다. 요청하신 11월 30일까지의 연장도 허용할 수 없습니다. 주말과 공휴일도 다른 날과 똑같이 계산합니다.
  question: 이의 신청이 기한 내에 관청에 도착할 수 있는 마지막 날은 몇 월 며칠입니까?
  source_hash: 2585afe63c34
  text_hash: 7c6e41952b27
