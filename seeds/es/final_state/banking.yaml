- id: savings-circle-closes-a-gap
  origin: model-translated
  content: |-
    Turnos de cobro de la tanda de ahorro 💰
    Miembro | Fecha de cobro
    Maestra | 5 de febrero
    Conductor del autobús escolar (el vecino nuevo) | 5 de marzo
    Enfermera | 5 de abril
    Farmacéutico | 5 de mayo
    Gente, el conductor se retiró antes de empezar, así que cada uno de los que van detrás toma la fecha del anterior en la tabla. El farmacéutico pidió pasar delante de la enfermera porque le vence una cuota, pero ella se negó, y los turnos no se cambian salvo de común acuerdo.
  question: ¿En qué fecha cobrará el dinero la enfermera?
  source_hash: c434a22e5b37
  text_hash: b1bb5e316128

- id: mall-branch-keeps-ramadan-evenings
  origin: model-translated
  content: |-
    Estimados clientes, feliz ramadán 🌙 Anunciamos que la sucursal del centro comercial abriría las noches de ramadán a las 20:45, y a petición de quienes acuden al rezo hemos retrasado su apertura hasta las 21:30. Las demás sucursales trabajan solo de día y cierran a las 14:15. El mensaje que recibieron hoy sobre la apertura a las 22:00 se refiere a la oficina de remesas contigua, no a la propia sucursal.
  question: ¿A qué hora abre por la noche la sucursal del centro comercial en ramadán?

  source_hash: ccc1aab6dfd2
  text_hash: c2198335f50c
- id: card-bill-notice-sent-in-error
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: banking
  text_type: notice
  origin: model-written
  content: |-
    Estimado cliente: el recibo de su tarjeta, previsto para el 5 de marzo, se cargará el 12 de marzo por una incidencia técnica. Ayer le enviamos un aviso que corregía esa fecha y la fijaba en el 19 de marzo. Le rogamos que lo ignore, pues iba dirigido a los titulares de préstamos y le llegó por error. Disculpe las molestias.
  question: ¿En qué fecha se cargará el recibo de la tarjeta?
  answer: [date: 03-12]
  wrong: [date: 03-05, date: 03-19]
