- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    É a sua tia de novo, sobre a foto da família. Esqueça a praia, porque a cadeira de rodas do vovô afunda na areia. Depois nos decidimos pela ponte, mas ela está coberta de andaimes, então vamos tirar a foto junto ao chafariz. O fotógrafo também nos passou das 10h30 para as 17h15, quando a luz é mais suave. Passe a sua camisa e traga um pente para os gêmeos.
  question: Onde e a que horas será tirada a foto da família?
  terms:
    fountain: [chafariz, fonte, fontanário, repuxo]
    beach: [praia, beira-mar, orla, litoral]
    bridge: [ponte, passarela]
  reply: A foto da família será tirada junto ao chafariz às 17h15.
  source_hash: 83cfb908fa1f
  text_hash: c08c06fcb32e

- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Meu bem, o jantar de aniversário agora é no domingo, porque seu irmão tem de trabalhar no sábado, quando pretendíamos fazê-lo. Eu tinha prometido cordeiro a você, mas o açougueiro não tinha nenhum que valesse a pena, então vou assar um pato. Venha com fome e traga de volta a minha panela grande.
  question: O que será assado para o jantar de aniversário, e em que dia da semana é o jantar?
  terms:
    duck: [pato, marreco, patinho]
    lamb: [cordeiro, carneiro, borrego, anho, ovelha]
  reply: Um pato será assado para o jantar de aniversário no domingo.
  source_hash: 8cf97e584ea5
  text_hash: c757bcd35c0e

- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Nós, os primos, tínhamos combinado dar um espelho como presente de casamento, a 60 euros por pessoa. Depois escolhemos um berço no lugar dele, a 75 euros por pessoa, com uma regra: se algum parente já tivesse comprado um, daríamos uma estante e cada um acrescentaria 10 euros a essa cota. Nossa tia jurou que não tinha comprado nada, então quase fiz o pedido. Acontece que ela estava sendo exata: foi o marido dela que comprou, e está escondido na garagem deles, com os pezinhos de balanço e tudo. Ele se ofereceu para devolvê-lo, mas não quisemos nem ouvir falar nisso. O caçula queria voltar à primeira cota e foi voto vencido.
  question: O que os primos vão dar, e quanto cada um vai pagar?
  terms:
    bookcase: [estante, prateleira, livreiro, armário de livros, armário para livros, biblioteca]
    mirror: [espelho]
    cradle: [berço, bercinho, moisés, alcofa]
  reply: Os primos vão dar uma estante, e cada um vai pagar 85 euros.
  source_hash: 986a7b776083
  text_hash: 990beccb6d9a
