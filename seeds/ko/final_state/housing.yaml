- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    주 밸브 교체로 월요일에 건물 전체가 단수됩니다. 앞선 공지에는 목요일이라고 했으나, 누수가 심해져 배관공이 더 기다릴 수 없다고 합니다. 일요일 밤에 물을 몇 병 받아 두시기 바랍니다. 계단 청소는 평소대로 수요일에 합니다.
  question: 단수되는 날은 무슨 요일입니까?
  source_hash: eb62cb24b81f
  text_hash: 9dbbf0d700ca

- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    세입자님께, 퇴거를 통보하셨을 때 8월 31일에 열쇠를 반납하시기로 합의했습니다. 그 후 9월 15일까지, 그것이 안 되면 9월 6일까지 머물게 해 달라고 요청하셨습니다. 두 요청을 모두 집주인에게 전했으나, 집주인은 사정은 이해하지만 9월 3일에 들어올 가족과 이미 계약을 해서 어느 쪽도 들어드릴 수 없다고 합니다. 보증금은 9월 20일까지 돌려드리겠습니다.
  question: 세입자는 몇 월 며칠에 열쇠를 반납해야 합니까?
  source_hash: 577a443488d4
  text_hash: ff01e11defe4

- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    올해 기금으로는 공사 한 건만 할 수 있다. 회원들은 앞서 지붕을 선택한 바 있다. 대신 창문을 공사하자는 동의안이 5표 대 4표로 가결되었다. 보일러를 지지하는 수정안은 철회되었다. 이어 회계 담당자가 동의안 찬성자 중 한 명은 세입자이며 투표는 소유자만 할 수 있다고 지적했다. 그 표는 무효 처리되었다. 규약에 따라 가부 동수인 동의안은 부결되며, 지난 회의의 결의에 따라 앞선 선택이 유지되더라도 아직 그 견적을 낸 업체가 없으면 돈은 엘리베이터에 쓰인다. 총무는 어떤 견적도 들어오지 않았다고 보고했다.
  question: 올해 기금은 무엇에 쓰입니까?
  terms:
    roof: [지붕, 옥상]
    windows: [창문, 창, 창호, 유리창]
    boiler: [보일러, 난방]
    lift: [엘리베이터, 승강기, 리프트, 엘레베이터, 엘리베이타]
  source_hash: 7f095a8168d0
  text_hash: 5dc972778284
