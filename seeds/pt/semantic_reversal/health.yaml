- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    À minha fisioterapeuta:
    Desejo registrar uma reclamação. Durante anos, minha dor nas costas me dispensou de carregar as compras e de dançar em casamentos. Depois de oito sessões com a senhora, a dor se foi, e a minha desculpa também. No sábado me fizeram dançar até a meia-noite. Queira aceitar os bombons anexos como castigo.
  question: O paciente está insatisfeito com o tratamento?
  echo:
    yes: [está]
    no: [não está]
  reply: Não. A reclamação é uma brincadeira, pois a dor passou e o paciente manda bombons em agradecimento.
  source_hash: 530e6b715752
  text_hash: 8a708a00efe4

- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Boa tarde, doutor, aqui é da farmácia. Que bom ver uma letra tão clara, para variar. Só uma coisinha sobre a receita do bebê: a vírgula decimal parece ter andado uma casa para a direita, o que talvez não seja o ideal. Tranquei o frasco e mandei minha assistente correr atrás dos pais, para o caso de terem um pouco em casa. Ligue quando tiver um momento. Vou ficar ao lado do telefone, a noite toda se for preciso.
  question: O farmacêutico considera o erro grave?
  echo:
    yes: [considera]
    no: [não considera]
  reply: Sim. As palavras brandas são um eufemismo, pois o farmacêutico trancou o frasco, mandou alguém atrás dos pais e vai esperar a noite toda.
  source_hash: 46d22ed18f16
  text_hash: 9d18f13894b8

- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Viajei cinco horas para ver esse cirurgião famoso, e o que ganhei? Dez minutos, uma olhada nos meus sapatos e o conselho de comprar uns mais largos. Um gênio. Duas outras clínicas já tinham me oferecido uma operação e três meses de muletas, mas para que eu ia querer tanta atenção? Minha irmã, que me levou de carro, ainda diz que fomos roubados, e diz isso a quem quiser ouvir. Ela teve tempo de repetir isso muitas vezes na caminhada pela montanha da semana passada, sempre que eu parava para ela me alcançar.
  question: O autor da avaliação acha que o conselho do cirurgião foi bom?
  echo:
    yes: [acha]
    no: [não acha]
  reply: Sim. O elogio é sincero, pois o autor evitou uma operação e agora deixa a irmã para trás nas caminhadas pela montanha.
  source_hash: de1c77f80ac3
  text_hash: 8f16b02df7af
