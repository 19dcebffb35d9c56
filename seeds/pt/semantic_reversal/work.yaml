- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Seu convite para fazer o discurso de abertura na conferência dos funcionários alegrou a minha semana, e aceito o elogio de todo o coração. Pode contar com a minha presença desde o primeiro minuto. É exatamente o discurso que eu sempre quis ouvir de alguém que se juntou a nós há pouco tempo, e a jovem engenheira da minha equipe por acaso está livre naquela manhã. Pode mandar imprimir o programa assim que tiver falado com ela. Guarde para mim um lugar na primeira fila, onde pretendo ouvir cada palavra e aplaudir mais alto que todos.
  question: O autor está aceitando fazer o discurso de abertura?
  echo:
    yes: [está]
    no: [não está]
  reply: Não. O autor vai comparecer apenas como ouvinte e sugere uma jovem engenheira como oradora.
  source_hash: d8a668d2683f
  text_hash: db9f37bec8cc

- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Ao querido colega que vive comendo o meu almoço: seu monstro, você atacou de novo. Já são cinco vezes neste mês. Preciso comer para tomar o meu remédio, e ontem passei a tarde toda quase desmaiando. Já comuniquei o caso ao gerente e espero ser reembolsado.
  question: O autor está zangado com o colega?
  echo:
    yes: [está]
    no: [não está]
  reply: Sim. A queixa é real, pois o autor quase desmaiou, avisou o gerente e quer ser reembolsado.
  source_hash: f445f5878cda
  text_hash: cacc2172ded5

- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Você pergunta se o nosso antigo contador seria uma boa escolha para cuidar das suas contas. Que prazer me lembrar dele. Ele nunca esquecia um aniversário, e as plantas do escritório não são mais as mesmas desde que ele saiu. Seus números eram sempre escritos com capricho, e boa parte deles batia com os do banco. Conheço poucas pessoas que aceitem uma correção com tanto bom humor, ou que tenham tido tanta prática.
  question: O autor considera o homem um contador competente?
  echo:
    yes: [considera]
    no: [não considera]
  reply: Não. O autor elogia apenas os hábitos simpáticos dele e dá a entender que os números dele muitas vezes estavam errados.
  source_hash: 8fe522ca8f12
  text_hash: 21450d5d9b64
