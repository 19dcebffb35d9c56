- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Agradecemos por permitir que a nossa revista lesse os seus poemas. Eles passaram de mão em mão por toda a redação, e o da balsa emocionou a todos nós. Um trabalho dessa qualidade merece uma editora com mais espaço do que nós temos, e estamos certos de que você logo encontrará uma. Devolvemos o manuscrito com a nossa admiração.
  question: A revista vai publicar os poemas?
  echo:
    yes: [vai]
    no: [não vai]
  reply: Não. Apesar dos elogios, ela devolve o manuscrito e sugere procurar outra editora.
  source_hash: 9b628230065b
  text_hash: 65e6ca164a26

- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    Uma banda de metais ensaiando no meu celeiro? É a pior ideia que ouvi o ano inteiro. As galinhas vão parar de botar, e eu vim para o campo em busca de sossego. Foi o que eu disse ao maestro de vocês, e minha mulher concorda comigo. O interruptor fica atrás do feno, a chave está debaixo do balde azul, e quem ainda estiver soprando depois das dez vai se ver comigo.
  question: A banda vai ter de procurar outro lugar para ensaiar?
  echo:
    yes: [vai]
    no: [não vai]
  reply: Não. O fazendeiro reclama, mas diz à banda onde está a chave e a que horas parar de tocar.

  source_hash: a4d764a216d2
  text_hash: c1b31d478041
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Secretário do clube: Recebemos uma reclamação de que a menina nova é forte demais para o grupo da noite. Devo passá-la para o fim de semana?
    Sócio mais antigo: Forte demais? Ela é um perigo. Vinte anos invicto, e agora perco toda semana para uma criança de pirulito. Isso me tira o sono. Tive de abrir livros em que não tocava desde a juventude, e minha mulher diz que voltei a assobiar. Pode transferir a monstrinha à vontade, e me avise a que horas começa o grupo do fim de semana, para eu poder trocar os meus turnos.
  question: O sócio mais antigo quer parar de jogar contra a menina?
  echo:
    yes: [quer]
    no: [não quer]
  reply: Não. As queixas são carinhosas, e ele trocaria os turnos para acompanhá-la no grupo do fim de semana.
  source_hash: 6f0ec519d29d
  text_hash: 81b6597f5f3f
