- id: bank-app-protects-savings
  core: false
  difficulty: easy
  phenomenon: sarcasm
  setting: banking
  text_type: review
  origin: model-written
  content: |-
    ⭐⭐⭐⭐⭐ Menuda joya de actualización. Desde que la instalé he ahorrado muchísimo, básicamente porque no consigo entrar. Pongo la huella, me pide la clave; pongo la clave, me pide la huella. Así nos pasamos las tardes. Ole por el equipo, de verdad, os habéis lucido. Mañana me llevo la nómina a otro banco, para no abusar.
  question: ¿Está el cliente satisfecho con la actualización?
  verdict: no
  reply: 'No. El elogio es irónico: el cliente no consigue entrar en la aplicación y va a cambiar de banco.'
