- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Administração do porto: Devido aos ventos fortes, sua balsa para a ilha sairá na quarta-feira às 11h25, em vez de segunda-feira às 8h15.
    Administração do porto: Correção: nossa mensagem deveria ter dito quinta-feira às 9h50.
    Passageiro: O painel do cais diz sábado às 16h40. É a nossa?
    Administração do porto: Esse é o barco de volta. Mas nossa correção estava certa só pela metade. Não tínhamos motivo para mexer no dia que anunciamos de início como substituto, mas o horário corrigido continua valendo. Desculpe a confusão.
  question: Em que dia e a que horas a balsa sai para a ilha?
  source_hash: 68cc990243c1
  text_hash: 2df16de81dc5

- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Passageiros do ônibus noturno para o litoral: suas passagens indicam a plataforma C4, que está fechada para recapeamento. Por favor, levem a bagagem até a plataforma A17, onde o motorista fará o embarque. Não façam fila na plataforma A12, que atende o traslado para o aeroporto, nem na plataforma D9, que é só para desembarque.
  question: De que plataforma sai o ônibus noturno para o litoral?
  source_hash: 663b490d061e
  text_hash: 54398df817a7

- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Oi, pessoal, o abrigo de montanha finalmente respondeu sobre a nossa noite lá, que eu tinha reservado para 14 de julho. O responsável escreve: "Uma tempestade levou parte do nosso telhado, por isso passei o seu grupo para 21 de julho. Se isso for impossível, também tenho camas em 28 de julho. Por favor, responda em sueco, pois meu colega cuida das reservas e não lê outra língua." Eu disse a eles que a primeira dessas datas nos serve. Preciso da parte de vocês do dinheiro até 30 de junho.
  question: Em que data o grupo vai se hospedar no abrigo de montanha?
  source_hash: 95f8b22727e2
  text_hash: 855d01f2004a
