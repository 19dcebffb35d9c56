- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Nota máxima para o ônibus noturno. Paguei só por um assento, mas o teto incluiu de brinde um banho frio, e o rádio do motorista garantiu que eu não desperdiçasse um minuto dormindo. Minha mala até ganhou férias só dela em outra cidade. Quanta generosidade.
  question: O passageiro gostou da viagem?
  echo:
    yes: [gostou]
    no: [não gostou]
  reply: Não. O elogio é sarcástico, pois o teto tinha goteira, o rádio impediu o sono e a mala foi extraviada.
  source_hash: 7ce3e4d0765a
  text_hash: d15966b1e6fd

- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Ora, que recepção. Chegamos com quatro horas de atraso e encharcados, e a dona saiu da cama, esquentou uma sopa e secou as nossas botas junto ao fogão. Ela se recusou a cobrar um centavo por isso. Inacreditável. Reservamos o mesmo quarto para a primavera.
  question: Os hóspedes estão satisfeitos com a pousada?
  echo:
    yes: [estão]
    no: [não estão]
  reply: Sim. O elogio é sincero, pois a dona cuidou deles com carinho e eles fizeram uma nova reserva.
  source_hash: cb6ed836c786
  text_hash: 3295d5e43142

- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Pois é, primo, graças a você e às suas férias de veleiro, nenhuma outra viagem vai ter comparação. Nunca mais vou olhar para o mar do mesmo jeito. Quase não dormi, esqueci completamente das refeições e, uma semana depois, ainda sinto o convés balançar. O médico diz que isso passa assim que a comida parar no meu estômago. Seu capitão me mandou as datas do ano que vem, e eu pedi que ele me tirasse da lista.
  question: O autor gostaria de repetir as férias de veleiro?
  echo:
    yes: [gostaria]
    no: [não gostaria]
  reply: Não. O autor ficou realmente enjoado no mar e pediu para ser tirado da lista do capitão.
  source_hash: f0671b2a9485
  text_hash: 88b238e1ba8c
