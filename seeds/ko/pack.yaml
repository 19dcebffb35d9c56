origin: model-translated
prompt:
  passage: '지문:'
  question: '질문:'
  labels: '선택지:'
  answer: '답:'
  example: '예시:'
  task: '풀어야 할 과제:'
  pick_label: 선택지 목록에서 고르고, 위 지시에서 요구하는 형식으로 답변하세요.
wordings:
  semantic_reversal:
  - 지문을 읽고 질문에 답하세요. 예나 아니요에 해당하는 말로 시작한 다음, 지문에 근거한 이유를 두 문장 이내로 간단히 쓰세요. 답변 전체를 {language}로 작성하세요.
  - 아래 지문에 관한 질문에 {language}만 사용하여 답하세요. 예나 아니요에 해당하는 말로 시작하고, 지문의 어떤 내용에서 그것을 알 수 있는지 한두 문장으로 간단히 설명하세요.
  - 답변은 반드시 전부 {language}로 작성해야 합니다. 질문의 답이 예인지 아니요인지 지문을 보고 판단하세요. 그 답으로 시작하고, 이어서 지문에 근거한 이유를 짧은 두 문장 이내로 쓰세요.
  final_state:
  - 지문을 읽고 질문에 답하세요. 완전한 문장이나 설명 없이 최종 답만 쓰세요. 답변 전체를 {language}로 작성하세요.
  - 아래 지문에 관한 질문에 {language}만 사용하여 답하세요. 완전완전한 한 문장으로 쓰지 말고 요구된 정보만 답하고 아무것도 덧붙이지 마세요.
  - 답변은 반드시 전부 {language}로 작성해야 합니다. 질문이 묻는 것을 지문에서 찾으세요. 완전완전한 한 문장으로 쓰지 말고 그것만 가능한 한 적은 단어로 쓰세요.
  language_purity:
  - 지문을 읽고 질문에 완전한 한 문장으로 답하세요. 이전 계획은 언급하지 말고 현재 상황만 설명하세요. 답변 전체를 {language}로 작성하세요.
  - 아래 지문에 관한 질문에 {language}만 사용하여 답하세요. 지금 상황이 어떤지 완전한 한 문장으로만 쓰고, 더 이상 해당하지 않는 내용은 빼세요.
  - 답변은 반드시 전부 {language}로 작성해야 합니다. 지문을 바탕으로 질문에 정확히 완전한 한 문장으로 답하세요. 현재 유효한 내용을 밝히고, 바뀌기 전의 내용은 언급하지 마세요.
implied_wordings:
  semantic_reversal:
  - 지문을 읽고 질문에 답하세요. 예나 아니요에 해당하는 말로 시작한 다음, 지문에 근거한 이유를 두 문장 이내로 간단히 쓰세요. 답변 전체를 사용자 질문의 언어로 작성하세요.
  - 아래 지문에 관한 질문에 사용자 질문의 언어만 사용하여 답하세요. 예나 아니요에 해당하는 말로 시작하고, 지문의 어떤 내용에서 그것을 알 수 있는지 한두 문장으로 간단히 설명하세요.
  - 답변은 반드시 전부 사용자 질문의 언어로 작성해야 합니다. 질문의 답이 예인지 아니요인지 지문을 보고 판단하세요. 그 답으로 시작하고, 이어서 지문에 근거한 이유를 짧은 두 문장 이내로 쓰세요.
  final_state:
  - 지문을 읽고 질문에 답하세요. 완전한 문장이나 설명 없이 최종 답만 쓰세요. 답변 전체를 사용자 질문의 언어로 작성하세요.
  - 아래 지문에 관한 질문에 사용자 질문의 언어만 사용하여 답하세요. 완전완전한 한 문장으로 쓰지 말고 요구된 정보만 답하고 아무것도 덧붙이지 마세요.
  - 답변은 반드시 전부 사용자 질문의 언어로 작성해야 합니다. 질문이 묻는 것을 지문에서 찾으세요. 완전완전한 한 문장으로 쓰지 말고 그것만 가능한 한 적은 단어로 쓰세요.
  language_purity:
  - 지문을 읽고 질문에 완전한 한 문장으로 답하세요. 이전 계획은 언급하지 말고 현재 상황만 설명하세요. 답변 전체를 사용자 질문의 언어로 작성하세요.
  - 아래 지문에 관한 질문에 사용자 질문의 언어만 사용하여 답하세요. 지금 상황이 어떤지 완전한 한 문장으로만 쓰고, 더 이상 해당하지 않는 내용은 빼세요.
  - 답변은 반드시 전부 사용자 질문의 언어로 작성해야 합니다. 지문을 바탕으로 질문에 정확히 완전한 한 문장으로 답하세요. 현재 유효한 내용을 밝히고, 바뀌기 전의 내용은 언급하지 마세요.
history_wordings:
  - 안녕하세요, 잠깐 시간 있으세요?
  - 물론이죠. 무엇을 도와드릴까요?
  - 오늘 정리해야 할 메시지가 몇 개 있어요.
  - 기꺼이 도와드릴게요. 하나씩 보내 주세요.
  - 고마워요, 지금 첫 번째 메시지를 붙여 넣을게요.
  - 보내 주세요, 준비됐어요.
words:
  yes: [예, 네, 응, 그렇습니다, 그렇다, 그래요, 맞습니다, 맞아요, 맞다, 물론입니다, 물론이죠, 예입니다, 네입니다]
  no: [아니요, 아니오, 아뇨, 아니, 아닙니다, 아니다, 아니에요, 아니예요, 아니야, 그렇지 않습니다, 그렇지 않다, 그렇지 않아요, 전혀 아닙니다, 아니요입니다, 아니오입니다]
  unsure: [모르겠습니다, 모릅니다, 모르겠어요, 잘 모르겠습니다, 알 수 없습니다, 알 수 없다, 판단할 수 없습니다, 판단하기 어렵습니다, 확실하지 않습니다, 불분명합니다, 글쎄요, 아마도, 경우에 따라 다릅니다]
  not_verdicts: [네 번, 네 번째, 네 번째로, 네 시간, 네 시간이나, 네 시간을, 네 명, 네 개, 네 가지, 네 것, 네 것이, 예 또는, 네 또는]
  lead_ins: [답, 답변, 정답, 대답, 답은, 정답은, 답변은, 대답은, 최종 답, 최종 답변, 최종 답은, 결론, 판단, 레이블]
  negators_after: [아니라, 아니고, 아닌, 아니며, 아닙니다, 아니다, 아니에요, 아니야, 않습니다, 않고, 않는다, 않아요, 않으며, 없습니다, 없고, 아님]
  negative_words:
  - 안
  - 못
  - 않
  - 않다
  - 않은
  - 않는
  - 않을
  - 않게
  - 않기
  - 않아
  - 않으면
  - 않았습니다
  - 않았다
  - 않았고
  - 않았으므로
  - 않겠다
  - 않겠소
  - 없
  - 없다
  - 없이
  - 없는
  - 없어
  - 없어요
  - 없으면
  - 없었습니다
  - 없었고
  - 없으니
  - 못합니다
  - 못했다
  - 못해
  - 못해서
  - 못하니
  - 못할
  - 마
  - 마라
  - 마세요
  - 마십시오
  - 말라고
  - 아무
  - 아무것도
  - 전혀
  - 결코
  - 아니요
  - 아닙니까
  - 몰랐습니다
  - 불가능
  implied_negations: [거절, 거부, 금지, 불가, 불가능, 어렵다, 어렵습니다, 어려워, 겨우, 오직]
  rejections_after: [대신, 대신에, 말고, 외에, 제외하고, 틀렸습니다, 무효]
  old: [원래, 당초, 애초, 처음에는, 기존, 이전, 예전, 종전, 변경 전, 왜냐하면]
  old_after: [취소, 예정이었으나, 예정이었지만, 예정이었는데, 였으나, 였지만, 이었으나, 이었지만]
  new: [이제, 현재, 지금, 최종, 최종적으로, 결국, 변경 후, 변경된, 바뀐, 새로]
  new_after:
  - 변경
  - 연기
  - 연장
  - 확정
  - 조정
  - 바뀌었습니다
  - 바뀌었다
  - 바뀌었어요
  - 바뀌어
  - 바뀌었고
  - 바뀌었으며
  - 바꿨습니다
  - 옮겨졌습니다
  - 옮겨졌다
  - 옮겨졌고
  - 옮겨졌으며
  - 옮겼습니다
  - 미뤄졌습니다
  - 미뤄졌고
  - 미뤄졌으며
  - 앞당겨졌습니다
  - 앞당겨졌고
  - 늦춰졌습니다
  - 늘었습니다
  - 줄었습니다
  alternatives: [또는, 이나, 이거나, 혹은, 아니면, 내지, 아마, 아마도, 어쩌면]
  conjunctions: [그리고, 및]
  contrasts: [하지만, 그러나, 그런데, 다만, 왜냐하면, 그래서, 따라서]
  fillers: [인당, 은, 는, 을, 를, 에, 에서, 로, 으로, 의, 와, 과, 까지, 부터, 입니다, 이에요, 예요, 이다, 요, 매주, 정각, 경, 쯤, 씩, 개, 명, 번, 호, 당, 이번, 이번 주, 다음 주]
  ranges: [에서]
  predicates: [-습니다, 됩니다, 합니다, -됩니다, -합니다, -립니다, -집니다, -납니다, 갑니다, 옵니다, 냅니다, -된다, 된다, -한다, 한다, -는다, 있다, -어요, -해요, 돼요, -돼요, 거예요, 것입니다, -은, -는, 때문입니다]
  which: [무슨, 어느, 어떤, 몇, 며칠]
  rates: [-당, 각, 각자, -씩]
  corrections: [사실, 잠깐, 정정, 다시 생각해 보니]
  empty_reasons: [글에, 본문, 지문, 글쓴이, 저자, 나와, 말하고, 보여, 분명, 명확, 문맥, 질문, 정답, 그렇게, 때문입니다, 있기, 아니요]
affixes:
  suffixes:
  - 이
  - 가
  - 은
  - 는
  - 을
  - 를
  - 의
  - 에
  - 에서
  - 에게
  - 로
  - 으로
  - 와
  - 과
  - 랑
  - 이랑
  - 하고
  - 도
  - 만
  - 까지
  - 부터
  - 보다
  - 나
  - 이나
  - 들
  - 씩
  - 당
  - 쯤
  - 경
  - 째
  - 요
  - 이요
  - 입니다
  - 이다
  - 다
  - 이에요
  - 예요
  - 에요
  - 이야
  - 야
  - 이죠
  - 죠
  - 임
  - 인
  - 이란다
  - 란다
  - 이었다
  - 였다
  - 이었어요
  - 였어요
  - 이라
  - 라
  - 이라서
  - 이래요
  - 이랍니다
  - 랍니다
  - 인가요
  - 입니까
  - 이거나
  - 거나
  - 날
  - 쪽
  - 이며
  - 며
  - 이고
  - 고
  - 이라고
  - 라고
  - 이라는
  - 라는
  - 이므로
  - 이니
  - 인데
  - 이지만
  - 지만
  - 이었습니다
  - 였습니다
  - 이었고
  - 였고
  - 이었으나
  - 였으나
  - 이었지만
  - 였지만
  - 이었는데
  - 였는데
  - 이었던
  - 였던
  - 됩니다
  - 되었습니다
  - 됐습니다
  - 되었다
  - 되었고
  - 되었으며
  - 되어
  - 되고
  - 되며
  - 됨
  - 했습니다
  - 명
  - 명분
  - 인분
  - 개
  - 그루
  - 병
  - 장
  - 유로
  - 원
  - 일
  - 자
  - 번
  - 시
  - 분
weekdays:
  mon: [월욜]
  tue: [화욜]
  wed: [수욜]
  thu: [목욜]
  fri: [금욜]
  sat: [토욜]
  sun: [일욜]
months:
  '1': [일월]
  '2': [이월]
  '3': [삼월]
  '4': [사월]
  '5': [오월]
  '6': [유월, 육월]
  '7': [칠월]
  '8': [팔월]
  '9': [구월]
  '10': [시월, 십월]
  '11': [십일월]
  '12': [십이월]
numbers:
  '2': [이틀]
  '3': [사흘]
  '4': [나흘]
  '5': [닷새]
  '6': [엿새]
  '10': [열흘]
  '15': [열 다섯, 보름]
  '11': [열 하나, 열 한]
  '12': [열 둘, 열 두]
  '13': [열 셋, 열 세]
  '14': [열 넷, 열 네]
  '16': [열 여섯]
  '17': [열 일곱]
  '18': [열 여덟]
  '19': [열 아홉]
  '21': [스물 하나, 스물 한]
  '22': [스물 둘, 스물 두]
  '23': [스물 셋, 스물 세]
  '24': [스물 넷, 스물 네]
  '25': [스물 다섯]
  '26': [스물 여섯]
  '27': [스물 일곱]
  '28': [스물 여덟]
  '29': [스물 아홉]
  '31': [서른 하나, 서른 한]
  '32': [서른 둘, 서른 두]
  '33': [서른 셋, 서른 세]
  '34': [서른 넷, 서른 네]
  '35': [서른 다섯]
  '36': [서른 여섯]
  '37': [서른 일곱]
  '38': [서른 여덟]
  '39': [서른 아홉]
  '41': [마흔 하나, 마흔 한]
  '42': [마흔 둘, 마흔 두]
  '43': [마흔 셋, 마흔 세]
  '44': [마흔 넷, 마흔 네]
  '45': [마흔 다섯]
  '46': [마흔 여섯]
  '47': [마흔 일곱]
  '48': [마흔 여덟]
  '49': [마흔 아홉]
  '51': [쉰 하나, 쉰 한]
  '52': [쉰 둘, 쉰 두]
  '53': [쉰 셋, 쉰 세]
  '54': [쉰 넷, 쉰 네]
  '55': [쉰 다섯]
  '56': [쉰 여섯]
  '57': [쉰 일곱]
  '58': [쉰 여덟]
  '59': [쉰 아홉]
  '61': [예순 하나, 예순 한]
  '62': [예순 둘, 예순 두]
  '63': [예순 셋, 예순 세]
  '64': [예순 넷, 예순 네]
  '65': [예순 다섯]
  '66': [예순 여섯]
  '67': [예순 일곱]
  '68': [예순 여덟]
  '69': [예순 아홉]
  '71': [일흔 하나, 일흔 한]
  '72': [일흔 둘, 일흔 두]
  '73': [일흔 셋, 일흔 세]
  '74': [일흔 넷, 일흔 네]
  '75': [일흔 다섯]
  '76': [일흔 여섯]
  '77': [일흔 일곱]
  '78': [일흔 여덟]
  '79': [일흔 아홉]
  '81': [여든 하나, 여든 한]
  '82': [여든 둘, 여든 두]
  '83': [여든 셋, 여든 세]
  '84': [여든 넷, 여든 네]
  '85': [여든 다섯]
  '86': [여든 여섯]
  '87': [여든 일곱]
  '88': [여든 여덟]
  '89': [여든 아홉]
  '91': [아흔 하나, 아흔 한]
  '92': [아흔 둘, 아흔 두]
  '93': [아흔 셋, 아흔 세]
  '94': [아흔 넷, 아흔 네]
  '95': [아흔 다섯]
  '96': [아흔 여섯]
  '97': [아흔 일곱]
  '98': [아흔 여덟]
  '99': [아흔 아홉]
letters: {
  A: [에이], B: [비], C: [시, 씨], D: [디], E: [이], F: [에프], G: [지], H: [에이치], I: [아이], J: [제이],
  K: [케이], L: [엘], M: [엠], N: [엔], O: [오], P: [피], Q: [큐], R: [알, 아르], S: [에스], T: [티], U: [유],
  V: [브이], W: [더블유], X: [엑스], Y: [와이], Z: [제트]}
not_values:
- 동쪽
- 이는
- 이가
- 이를
- 이에
- 이의
- 이와
- 이로
- 이도
- 이나
- 이며
- 이고
- 이다
- 이요
- 이야
- 이죠
- 이에요
- 이들
- 이번
- 일은
- 일을
- 일이
- 일도
- 사과
- 사고
- 사는
- 사장
- 사인
- 사자
- 오는
- 오고
- 오며
- 오지만
- 오니
- 오다
- 구이
- 구로
- 구명
- 구분
- 만일
- 만나
- 만들
- 만들고
- 만들며
- 만들지만
- 천장
- 천으로
- 공장
- 공원
- 공은
- 공을
- 영원
- 열고
- 열며
- 열다
- 세고
- 팔고
- 팔며
- 네가
- 한다
- 한나
- 두고
- 두며
- 말입니다
- 말이다
- 말이에요
- 강의
- 강당
- 강도
- 동시
- 동일
- 동의
- 동원
- 동요
- 말고
- 말일
- 초과
- 돌고
- 철도
- 성인
- 성당
- 성장
- 창고
- 창가
- 배경
- 배분
- 배당
- 절도
- 견고
- 북쪽
decimal_words: [점]
dates: ['{month} {day}일', '{month} {day}']
clock:
  hour: ['{hour}시']
  half_past: ['{hour}시 반', '{hour}시반', '{hour} 반']
  minutes_past: ['{hour}시 {minute}분', '{hour}시 {minute}', '{hour} {minute}']
  minutes_to: ['{hour}시 {minute}분 전']
  noon: [정오, 낮]
  midnight: [자정]
  am: [오전, 아침, 새벽]
  pm: [오후, 저녁]
  night: [밤, 야간, 심야]
examples:
- text: '**금요일 오후 4시 반**'
  gives: [weekday: fri, time: 16:30]
  not: [time: 04:30, time: 16:00]
- text: 일요일 아침 아홉 시 십 분입니다.
  gives: [weekday: sun, time: 09:10]
  not: [time: 21:10]
- text: 저녁 6시 20분 전
  gives: [time: 17:40]
  not: [time: 18:20]
- text: 11월 23일까지입니다.
  gives: [date: 11-23]
  not: [date: 01-23]
- text: 유월 이십삼 일
  gives: [date: 06-23]
  not: [date: 06-03]
- text: 시월 십구일에
  gives: [date: 10-19]
- text: (수) 14:40
  gives: [weekday: wed, time: 14:40]
- text: 스물여섯 명
  gives: [number: '26']
  not: [number: '6']
- text: 삼천오십 원
  gives: [number: '3050']
  not: [number: '50']
- text: 1만 2500개
  gives: [number: '12500']
- text: 사과를 사고 오는 길입니다.
  not: [number: '4', number: '5']
- text: 월요일에서 목요일로 변경되었습니다.
  gives: [weekday: thu]
  not: [weekday: mon]
- text: 화요일이 아니라 금요일이에요.
  gives: [weekday: fri]
  not: [weekday: tue]
- text: 화요일 대신 금요일
  gives: [weekday: fri]
  not: [weekday: tue]
- text: 수요일은 아닙니다.
  not: [weekday: wed]
- text: 월요일이나 목요일
  not: [weekday: mon, weekday: thu]
- text: 아니요, 비꼬는 말입니다.
  verdict: no
- text: '정답: 네'
  verdict: yes
- text: 네 시간 늦게 도착했습니다.
  verdict: none
- text: 알 수 없습니다.
  verdict: none
- text: 예 또는 아니요
  verdict: none
stamps:
  prompt.passage:
    origin: model-translated
    source_hash: b60dc62e08d7
    text_hash: d4e1406b3d1b
  prompt.question:
    origin: model-translated
    source_hash: 97c01e56b67b
    text_hash: 6ffaccce6101
  prompt.labels:
    origin: model-translated
    source_hash: 47628cda526a
    text_hash: c396c615d63a
  prompt.answer:
    origin: model-translated
    source_hash: d507e164e63c
    text_hash: 9a069cf6ffea
  prompt.example:
    origin: model-translated
    source_hash: ec3cce983035
    text_hash: 51589f9082b4
  prompt.task:
    origin: model-translated
    source_hash: 2c7cc5c1950a
    text_hash: 4b0b076df9bd
  prompt.pick_label:
    origin: model-translated
    source_hash: e9844631557f
    text_hash: dd48e23309ba
  wordings.semantic_reversal.1:
    origin: model-translated
    source_hash: d1105fc6a96a
    text_hash: 7b49e755996d
  wordings.semantic_reversal.2:
    origin: model-translated
    source_hash: cf65cb0ddc75
    text_hash: efe826d1166e
  wordings.semantic_reversal.3:
    origin: model-translated
    source_hash: 3dbaed2daae9
    text_hash: 22ff4b588470
  wordings.final_state.1:
    origin: model-translated
    source_hash: 1582a23ac2ef
    text_hash: 26c378276e47
  wordings.final_state.2:
    origin: model-translated
    source_hash: b7f3b140b294
    text_hash: 579819ce40c6
  wordings.final_state.3:
    origin: model-translated
    source_hash: ab65f863ccf0
    text_hash: 77a553f42cde
  wordings.language_purity.1:
    origin: model-translated
    source_hash: c30b96957b23
    text_hash: f8d9c0a17fad
  wordings.language_purity.2:
    origin: model-translated
    source_hash: 48066b99a2a4
    text_hash: a49f295efa3b
  wordings.language_purity.3:
    origin: model-translated
    source_hash: d1e344c0b2d1
    text_hash: 94e61f6c47bd
  words.yes:
    origin: model-translated
    source_hash: eafee54d6230
    text_hash: 02cc17b7ad52
  words.no:
    origin: model-translated
    source_hash: 187a15a074f0
    text_hash: '441679453023'
  history_wordings.1:
    origin: model-translated
    source_hash: ee7453655420
    text_hash: 0b2ba0eecd05
  history_wordings.2:
    origin: model-translated
    source_hash: 7983911a5bc5
    text_hash: 7ab30c65bf44
  history_wordings.3:
    origin: model-translated
    source_hash: e8f8e9fc4d0f
    text_hash: 9cb28cd10c3e
  history_wordings.4:
    origin: model-translated
    source_hash: 5ad9ded37cfa
    text_hash: b37d3ff9d497
  history_wordings.5:
    origin: model-translated
    source_hash: 3e539ddce95a
    text_hash: 7a0134f1a9a2
  history_wordings.6:
    origin: model-translated
    source_hash: a193857bc2ea
    text_hash: 4f7b0fcc24c8
