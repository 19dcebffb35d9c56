- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    A câmara discutiu manter a biblioteca aberta à noite. O vice-prefeito disse: "De que serve uma biblioteca que fecha antes de qualquer um chegar do trabalho? As crianças devem fazer a lição de casa debaixo de um poste de luz? Existe algum jeito mais barato de fazer algum bem a esta cidade?"
  question: O vice-prefeito apoia a abertura à noite?
  echo:
    yes: [apoia]
    no: [não apoia]
  reply: Sim. As perguntas são retóricas e todas defendem que a biblioteca fique aberta até mais tarde.
  source_hash: c20535298c1a
  text_hash: 4ef85700093a

- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Preciso dar os parabéns à funcionária que devolveu três vezes o meu formulário de aposentadoria. Que olho para os detalhes. Na primeira vez ela achou uma assinatura faltando, e na segunda vez, uma data errada. Na terceira, percebeu que eu tinha deixado de fora onze anos na fábrica de conservas, que eu não fazia ideia de que contavam. Com isso, minha aposentadoria ficou quase um terço maior. Espero mesmo que os superiores dela fiquem sabendo exatamente como ela emprega o seu tempo.
  question: O autor é grato à funcionária?
  reply: Sim. Os parabéns são sinceros, porque a conferência dela aumentou a aposentadoria do autor em quase um terço.
  source_hash: e29a031e9e63
  text_hash: aeabe8b75c0a

- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Questionada sobre sua posição a respeito da passarela, a tesoureira disse: "Quem poderia ser contra uma ponte? Quem negaria às nossas crianças um caminho seguro até a escola? É o que o presidente vive nos perguntando, e é muito comovente. Posso acrescentar algumas perguntas minhas? Que criança mora na outra margem? A escola não se mudou para este lado no ano passado? E não é uma feliz coincidência que o único prédio do lado de lá seja o restaurante do presidente?"
  question: A tesoureira acredita que a passarela é necessária para os alunos?
  echo:
    yes: [acredita]
    no: [não acredita]
  reply: Não. Ela apenas cita o apelo do presidente, e as perguntas dela dão a entender que a ponte serviria só ao restaurante dele.
  source_hash: 83129ac3736a
  text_hash: 55e918c0eae7
