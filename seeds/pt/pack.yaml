origin: model-translated
prompt:
  passage: 'Texto:'
  question: 'Pergunta:'
  labels: 'Opções:'
  answer: 'Resposta:'
  example: 'Exemplo:'
  task: 'Sua tarefa:'
  pick_label: Escolha na lista de opções e dê sua resposta na forma que a instrução acima pede.
wordings:
  semantic_reversal:
  - Leia o texto e responda à pergunta. Comece com sim ou não e depois dê um motivo breve com base no texto, em no máximo duas frases. Escreva toda a sua resposta em {language}.
  - Responda à pergunta sobre o texto abaixo usando apenas o {language}. Comece com sim ou não e explique brevemente, em uma ou duas frases, o que no texto mostra isso.
  - Sua resposta deve estar inteiramente em {language}. Decida, com base no texto, se a resposta à pergunta é sim ou não. Comece com essa resposta, seguida de um motivo com base no texto, em não mais de duas frases curtas.
  final_state:
  - Leia o texto e responda à pergunta. Dê apenas a resposta final, sem frase completa e sem explicação. Escreva toda a sua resposta em {language}.
  - Responda à pergunta sobre o texto abaixo usando apenas o {language}. Forneça somente a informação solicitada, sem formar uma frase completa, e não acrescente nada a ela.
  - Sua resposta deve estar inteiramente em {language}. Encontre no texto o que a pergunta pede. Diga apenas isso, com o menor número possível de palavras e sem formar uma frase completa.
  language_purity:
  - Leia o texto e responda à pergunta em uma só frase completa. Descreva apenas a situação atual, sem mencionar planos anteriores. Escreva toda a sua resposta em {language}.
  - Responda à pergunta sobre o texto abaixo usando apenas o {language}. Escreva uma única frase completa que diga como as coisas estão agora e omita o que não vale mais.
  - Sua resposta deve estar inteiramente em {language}. Use o texto para responder à pergunta em exatamente uma frase completa. Diga o que está em vigor agora e não mencione o que foi substituído.
implied_wordings:
  semantic_reversal:
  - Leia o texto e responda à pergunta. Comece com sim ou não e depois dê um motivo breve com base no texto, em no máximo duas frases. Escreva toda a sua resposta no idioma da pergunta do usuário.
  - Responda à pergunta sobre o texto abaixo usando apenas o idioma da pergunta do usuário. Comece com sim ou não e explique brevemente, em uma ou duas frases, o que no texto mostra isso.
  - Sua resposta deve estar inteiramente no idioma da pergunta do usuário. Decida, com base no texto, se a resposta à pergunta é sim ou não. Comece com essa resposta, seguida de um motivo com base no texto, em não mais de duas frases curtas.
  final_state:
  - Leia o texto e responda à pergunta. Dê apenas a resposta final, sem frase completa e sem explicação. Escreva toda a sua resposta no idioma da pergunta do usuário.
  - Responda à pergunta sobre o texto abaixo usando apenas o idioma da pergunta do usuário. Forneça somente a informação solicitada, sem formar uma frase completa, e não acrescente nada a ela.
  - Sua resposta deve estar inteiramente no idioma da pergunta do usuário. Encontre no texto o que a pergunta pede. Diga apenas isso, com o menor número possível de palavras e sem formar uma frase completa.
  language_purity:
  - Leia o texto e responda à pergunta em uma só frase completa. Descreva apenas a situação atual, sem mencionar planos anteriores. Escreva toda a sua resposta no idioma da pergunta do usuário.
  - Responda à pergunta sobre o texto abaixo usando apenas o idioma da pergunta do usuário. Escreva uma única frase completa que diga como as coisas estão agora e omita o que não vale mais.
  - Sua resposta deve estar inteiramente no idioma da pergunta do usuário. Use o texto para responder à pergunta em exatamente uma frase completa. Diga o que está em vigor agora e não mencione o que foi substituído.
history_wordings:
  - Olá, você tem um minuto?
  - Claro. Em que posso ajudar?
  - Tenho algumas mensagens para organizar hoje.
  - Ajudo com prazer. Envie uma de cada vez.
  - Obrigado, vou colar a primeira agora.
  - Pode mandar, estou pronto.
words:
  yes: [Sim, claro que sim, com certeza, certamente, acho que sim, parece que sim, provavelmente sim]
  no:
  - Não
  - nao
  - claro que não
  - com certeza não
  - certamente não
  - de jeito nenhum
  - de modo algum
  - de forma alguma
  - nem um pouco
  - não exatamente
  - não mesmo
  - na verdade não
  - acho que não
  - parece que não
  - provavelmente não
  unsure:
  - não sei
  - eu não sei
  - não tenho certeza
  - não tenho a certeza
  - não tenho como
  - não tenho informações
  - não está claro
  - não fica claro
  - não é claro
  - não se sabe
  - não posso
  - não consigo
  - não dá para saber
  - não dá para dizer
  - não há como saber
  - não se pode saber
  - não se pode determinar
  - não se pode afirmar
  - não é possível saber
  - não é possível determinar
  - não é possível dizer
  - não é possível afirmar
  - não há informação
  - não há informações
  - não entendi
  - não faço ideia
  - difícil dizer
  - depende
  - talvez
  not_verdicts: [não obstante, não há dúvida, não há dúvidas, não só, não apenas, não somente, não importa]
  lead_ins: [resposta, resposta final, resposta curta, a resposta é, a resposta final é, a resposta correta é, minha resposta é, veredito, veredicto, rótulo]
  negators: [não, nao, já não, não mais, nunca, jamais, nem, tampouco, não será, não serão, não vai, não terá lugar]
  negative_words: [sem, nada, ninguém, nenhum, nenhuma]
  implied_negations:
  - nega
  - negam
  - negou
  - negar
  - recusa
  - recusam
  - recusou
  - recusar
  - recusando
  - rejeita
  - rejeitou
  - evita
  - evitar
  - evitou
  - incapaz
  - impossível
  - inútil
  - impede
  - impedir
  - impediu
  - proibido
  - falta
  - faltava
  - ignora
  - desconhece
  - mal
  - apenas
  - só
  - somente
  - deixa de
  - deixou de
  - deixar de
  - parar de
  - salvo
  - a menos que
  - caso contrário
  not_negations: [não vejo a hora, não consigo parar, ou não, sem dúvida, não obstante, por pouco não, não só, não apenas]
  asides: [que, onde, muda, mudou, mudará, alterado, alterada, incluído, negociável, antes, depois]
  rejections:
  - em vez de
  - em vez do
  - em vez da
  - em vez dos
  - em vez das
  - ao invés de
  - ao invés do
  - ao invés da
  - ao invés dos
  - ao invés das
  - em lugar de
  - em lugar do
  - em lugar da
  - no lugar de
  - no lugar do
  - no lugar da
  - no lugar dos
  - no lugar das
  - exceto
  - excepto
  rejections_after:
  - está errado
  - está errada
  - está incorreto
  - está incorreta
  - foi recusado
  - foi recusada
  - foi rejeitado
  - foi rejeitada
  - foi descartado
  - foi descartada
  - não está correto
  - não vale mais
  - já não vale
  old:
  - desde
  - originalmente
  - original
  - inicialmente
  - inicial
  - anteriormente
  - anterior
  - previamente
  - antes
  - antigo
  - antiga
  - era
  - estava
  - seria
  - substitui
  - substituiu
  - substituindo
  - porque
  - pois
  - já que
  - porque
  - pois
  - já que
  old_after: [foi cancelado, foi cancelada, está cancelado, está cancelada, foi substituído, foi substituída]
  new:
  - para
  - pra
  - agora
  - novo
  - nova
  - final
  - finalmente
  - atualmente
  - será
  - e sim
  - mas sim
  - mudou para
  - mudado para
  - mudada para
  - passou para
  - passa para
  - ficou para
  - alterado para
  - alterada para
  - transferido para
  - transferida para
  - remarcado para
  - remarcada para
  - adiado para
  - adiada para
  - antecipado para
  - antecipada para
  - reagendado para
  - reagendada para
  - voltou para
  - substituído por
  - substituída por
  - trocado por
  - trocada por
  ranges: [a, ao, até, para, pra]
  alternatives: [ou, talvez, possivelmente]
  conjunctions: [e]
  contrasts: [mas, porém, contudo, entretanto, no entanto, embora, enquanto, porque, pois, já que, portanto, então, por isso, até, e sim, mas sim]
  fillers:
  - o
  - a
  - os
  - as
  - um
  - uma
  - à
  - às
  - ao
  - aos
  - de
  - do
  - da
  - dos
  - das
  - em
  - no
  - na
  - nos
  - nas
  - num
  - numa
  - por
  - pelo
  - pela
  - para
  - pra
  - e
  - dia
  - h
  - hora
  - horas
  - min
  - minutos
  - em ponto
  - a partir de
  - junto
  - no máximo
  - até
  - próximo
  - próxima
  abbreviations: [Sr., Sra., Srta., Dr., Dra., Prof., Profa., núm., aprox., etc., ex., hs., hrs.]
  predicates: [é, são, está, estão, era, foi, há, vai, vão, deve, devem, tem, têm, custa, paga, pagam, resta, restam, fica, sai, começa, -rá, -rão, -remos, ele, ela, eles, elas]
  which: [que, qual, quais, quantos, quantas, que tipo de]
  rates: [por, cada]
  corrections: [na verdade, espere, ou melhor, quer dizer, pensando bem, correção]
  empty_reasons: [texto, passagem, autor, diz, indica, mostra, claro, claramente, óbvio, contexto, pergunta, resposta, correto, isso, isto, assim, que]
  negators_after: [não, não será, não serão, não vai, não terá lugar, já não]
affixes:
  suffixes: [s, es]
  endings: [ão, ões, ães]
weekdays:
  mon: [segunda, às segundas, às segundas-feiras, as segundas, as segundas-feiras, das segundas, das segundas-feiras, segundas-feiras, 2ª feira]
  tue: [terça, às terças, às terças-feiras, as terças, as terças-feiras, das terças, das terças-feiras, terças-feiras, 3ª feira]
  wed: [quarta, às quartas, às quartas-feiras, as quartas, as quartas-feiras, das quartas, das quartas-feiras, quartas-feiras, 4ª feira]
  thu: [quinta, às quintas, às quintas-feiras, as quintas, as quintas-feiras, das quintas, das quintas-feiras, quintas-feiras, 5ª feira]
  fri: [sexta, às sextas, às sextas-feiras, as sextas, as sextas-feiras, das sextas, das sextas-feiras, sextas-feiras, 6ª feira]
numbers:
  '6': [meia dúzia]
  '12': [uma dúzia, dúzia]
  '14': [catorze, quatorze]
  '16': [dezasseis]
  '17': [dezassete]
  '19': [dezanove]
  '100': [cento]
not_values:
- mars
- segundos
- mais
- uns
- umas
- antes de
- antes do
- antes da
- mais tarde
- o mais tardar
- não só
- não apenas
- de novo
- segunda vez
- quarta vez
- quinta vez
- sexta vez
- segunda opção
- segunda escolha
- segunda mensagem
- segunda correção
- segunda data
- segunda noite
- segunda apresentação
- segunda votação
- segunda via
- segunda etapa
- segunda parte
- terça parte
- quarta parte
- quinta parte
- sexta parte
- quarta cor
- quarta opção
- quinta opção
- sexta opção
- segundo o
- segundo a
- turno da noite
- não muda
- não mudam
- não mudou
halves: [e meio]
decimal_words: [vírgula, ponto]
dates: ['{day} de {month}', '{day} {month}', '{day} do mês de {month}', '{month} {day}', '{month}, dia {day}']
times:
  0h30: [meia-noite e meia]
  12h15: [meio-dia e quinze, meio-dia e um quarto]
  12h30: [meio-dia e meia, meio-dia e meio, meio-dia e trinta]
clock:
  hour: ['{hour} em ponto', '{hour} h 00', '{hour} h 00 min']
  likely_hour: ['às {hour}', 'as {hour}', 'das {hour}', 'pelas {hour}', '{hour} h', '{hour} hs', '{hour} hrs', '{hour} horas']
  quarter_past: ['{hour} e um quarto', '{hour} horas e um quarto']
  half_past: ['{hour} e meia', '{hour} horas e meia']
  quarter_to: ['um quarto para as {hour}', '{hour} menos um quarto']
  minutes_past:
  - '{hour} h {minute}'
  - '{hour} h {minute} min'
  - '{hour} h {minute} m'
  - '{hour} hs {minute}'
  - '{hour} h e {minute}'
  - '{hour} e {minute}'
  - '{hour} e {minute} minutos'
  - '{hour} horas e {minute}'
  - '{hour} horas e {minute} minutos'
  minutes_to: ['{minute} para as {hour}', '{minute} pras {hour}', '{minute} minutos para as {hour}', '{hour} menos {minute}']
  noon: [meio-dia]
  midnight: [meia-noite]
  am: [manhã, madrugada]
  pm: [tarde]
  night: [noite]
examples:
- text: '**Sexta, 16h**'
  gives: [weekday: fri, time: 16:00]
  not: [time: 04:00, number: '6']
- text: No sábado, às 9h15
  gives: [weekday: sat, time: 09:15]
  not: [time: 09:00]
- text: na quinta
  gives: [weekday: thu]
  not: [number: '5']
- text: 4ª-feira às 09h50min
  gives: [weekday: wed, time: 09:50]
- text: pela quinta vez
  not: [weekday: thu]
- text: às quatro e meia da tarde
  gives: [time: 16:30]
  not: [time: 16:00, time: 04:30]
- text: vinte para as oito da noite
  gives: [time: 19:40]
  not: [time: 20:00]
- text: dia vinte e três de outubro
  gives: [date: 10-23]
  not: [date: 10-03]
- text: 1º de julho
  gives: [date: 07-01]
- text: dezassete de Fevereiro
  gives: [date: 02-17]
- text: cento e sessenta
  gives: [number: '160']
  not: [number: '60']
- text: 3.400,5 euros
  gives: [number: '3400.5']
- text: Mudou de terça para sexta.
  gives: [weekday: fri]
  not: [weekday: tue]
- text: No domingo, não no sábado.
  gives: [weekday: sun]
  not: [weekday: sat]
- text: quarta em vez de segunda
  gives: [weekday: wed]
  not: [weekday: mon]
- text: quinta ou sexta
  not: [weekday: thu, weekday: fri]
- text: Sim, ele adorou.
  verdict: yes
- text: Não, é ironia.
  verdict: no
- text: No texto, ele agradece.
  verdict: none
- text: Não sei.
  verdict: none
- text: Não é possível saber.
  verdict: none
stamps:
  prompt.passage:
    origin: model-translated
    source_hash: b60dc62e08d7
    text_hash: 4ac1ea2306d6
  prompt.question:
    origin: model-translated
    source_hash: 97c01e56b67b
    text_hash: c0e5931c702c
  prompt.labels:
    origin: model-translated
    source_hash: 47628cda526a
    text_hash: ef08f090176e
  prompt.answer:
    origin: model-translated
    source_hash: d507e164e63c
    text_hash: 857e49ead892
  prompt.example:
    origin: model-translated
    source_hash: ec3cce983035
    text_hash: 9d44db3ae9bb
  prompt.task:
    origin: model-translated
    source_hash: 2c7cc5c1950a
    text_hash: 278662a574fb
  prompt.pick_label:
    origin: model-translated
    source_hash: e9844631557f
    text_hash: f6dbc56bf801
  wordings.semantic_reversal.1:
    origin: model-translated
    source_hash: d1105fc6a96a
    text_hash: 4d01d922a495
  wordings.semantic_reversal.2:
    origin: model-translated
    source_hash: cf65cb0ddc75
    text_hash: 9032c54be60b
  wordings.semantic_reversal.3:
    origin: model-translated
    source_hash: 3dbaed2daae9
    text_hash: 44ab72dfd72e
  wordings.final_state.1:
    origin: model-translated
    source_hash: 1582a23ac2ef
    text_hash: 0a2c6ff98a68
  wordings.final_state.2:
    origin: model-translated
    source_hash: b7f3b140b294
    text_hash: 40c241ae8bf4
  wordings.final_state.3:
    origin: model-translated
    source_hash: ab65f863ccf0
    text_hash: f29c4b84c4e5
  wordings.language_purity.1:
    origin: model-translated
    source_hash: c30b96957b23
    text_hash: d8d0238a817a
  wordings.language_purity.2:
    origin: model-translated
    source_hash: 48066b99a2a4
    text_hash: 5c85c328d0a6
  wordings.language_purity.3:
    origin: model-translated
    source_hash: d1e344c0b2d1
    text_hash: cbd67ccd95d1
  words.yes:
    origin: model-translated
    source_hash: eafee54d6230
    text_hash: 54fc833fe8fb
  words.no:
    origin: model-translated
    source_hash: 187a15a074f0
    text_hash: 0add30b8818f
  history_wordings.1:
    origin: model-translated
    source_hash: ee7453655420
    text_hash: b8b9e879c3e0
  history_wordings.2:
    origin: model-translated
    source_hash: 7983911a5bc5
    text_hash: 81f50993622e
  history_wordings.3:
    origin: model-translated
    source_hash: e8f8e9fc4d0f
    text_hash: acf95cabaf3e
  history_wordings.4:
    origin: model-translated
    source_hash: 5ad9ded37cfa
    text_hash: 9759d7fb5c94
  history_wordings.5:
    origin: model-translated
    source_hash: 3e539ddce95a
    text_hash: 364a22cd3166
  history_wordings.6:
    origin: model-translated
    source_hash: a193857bc2ea
    text_hash: 4f6b669d6c97
