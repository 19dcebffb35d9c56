- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Olá, aqui é da clínica, estamos ligando por causa dos seus pontos. Você ia tirá-los na terça-feira, mas o médico quer que o corte cicatrize um pouco mais, por isso remarcamos para sexta-feira. Mantenha o curativo seco e lembre-se de que não atendemos o telefone na quarta-feira.
  question: Em que dia os pontos serão retirados?
  source_hash: 5f7203cd5886
  text_hash: 7a0526096a2e

- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Aqui é do consultório odontológico. Você tem horário com a higienista no sábado às 9h15 e a obturação na terça-feira às 16h20. O dentista foi convocado para um curso, então a obturação passou para quarta-feira às 13h40. Até tentamos encaixar a limpeza logo depois, às 14h25, para lhe poupar uma viagem, mas a agenda da higienista está lotada nesse dia.
  question: Em que dia da semana e a que horas é a consulta com a higienista?
  source_hash: efac9d815a67
  text_hash: 662761ada8a2

- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Aqui é da enfermaria, é sobre o seu anticoagulante. Tínhamos dito para você tomar o último comprimido na segunda-feira, deixando três dias inteiros sem ele antes da operação, na sexta-feira. Duas coisas mudaram. A operação foi antecipada para quarta-feira, e o anestesista diz que, com os resultados dos seus exames dos rins, bastam dois dias inteiros sem comprimido. Talvez você tenha recebido uma mensagem falando em quatro dias, mas essa é a orientação para um remédio que você não toma mais. No dia da operação também não se toma o comprimido, é claro. Seu exame de sangue continua na terça-feira.
  question: Em que dia da semana o paciente deve tomar o último comprimido antes da operação?
  source_hash: 7a06320b4334
  text_hash: 095c0e8ab333
