- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Capitão: Você vai ser nosso goleiro de novo na próxima temporada?
    Goleiro: Mais lama, mais hematomas, mais manhãs congelando atrás daquela defesa que é um caso perdido? Prefiro comer as minhas luvas.
    Capitão: Você diz isso todo ano, e depois é o primeiro a aparecer.
    Goleiro: É verdade, e eu nunca consegui resistir a vocês. Ah, está bem, pode pôr meu nome no jantar do time. De todo modo, as luvas estão a salvo de mim: vendi-as junto com as chuteiras, e aceitei um emprego que ocupa todos os dias de jogo. Peguem leve com quem ficar com a minha camisa.
  question: O goleiro pretende jogar pelo time na próxima temporada?
  echo:
    yes: [pretende]
    no: [não pretende]
  reply: Não. Desta vez a recusa é para valer, pois o goleiro vendeu o equipamento e vai trabalhar em todos os dias de jogo.
  source_hash: 42ce412967f8
  text_hash: 3c3ffcdfeb2c

- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Esta piscina arruinou as minhas manhãs, e a culpa é toda dos funcionários. A água é turva, os chuveiros são frios e as portas abrem com meia hora de atraso, por isso vivo perdendo o ônibus. Não consigo parar de falar deste lugar. Pergunte a qualquer um dos amigos que já avisei para ficarem longe.
  question: O nadador recomendaria a piscina?
  echo:
    yes: [recomendaria]
    no: [não recomendaria]
  reply: Não. As queixas sobre a água, os chuveiros e o atraso na abertura são reais, e o nadador avisa os amigos para ficarem longe.
  source_hash: 38e916dbe68d
  text_hash: 77dd502f2ba8

- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Auxiliar técnico: O comentarista do rádio diz que vamos ser rebaixados nesta temporada.
    Treinador: Ah, o grande profeta. Há nove temporadas ele prevê se vamos nos manter, e nove vezes errou. Eu apostaria a minha casa contra qualquer coisa que ele diga.
    Auxiliar técnico: Desculpe, só peguei o final. Aquilo era sobre os nossos vizinhos. Ele diz que nós estamos totalmente a salvo.
    Treinador: Ah, diz? Que gentileza. Bom, quem sou eu para duvidar de um histórico como o dele? Até o verão serão dez. Ouvi dizer que os campos da divisão de baixo são muito bonitos.
  question: O treinador acha que o time será rebaixado?
  echo:
    yes: [acha]
    no: [não acha]
  reply: Sim. O treinador acha que o comentarista vai errar pela décima vez, e o comentarista diz que o time está a salvo.
  source_hash: a3e0890d31b7
  text_hash: 5d6e60ac80e9
