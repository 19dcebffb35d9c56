- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Estimados compañeros: les rogamos que envíen las últimas notas de gastos del año a más tardar el 12 de diciembre. El manual del personal indica el 20 de diciembre, pero contabilidad va a cambiar de programa y necesita ese margen. Las notas aprobadas se pagarán el 29 de diciembre, como siempre.
  question: ¿Hasta qué fecha se pueden enviar las notas de gastos?

  source_hash: 881a5ea2347e
  text_hash: 4850f1d09f88
- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    El equipo revisó su reunión semanal de planificación, que hasta la primavera se celebraba los martes. Luego se probó los viernes, cuando media plantilla trabaja desde casa, y después los lunes, cuando aún no han llegado las cifras de ventas. La diseñadora sugirió probar los miércoles. Los demás estaban hartos de experimentos y se acordó volver al sistema anterior a ambas pruebas.
  question: ¿Qué día de la semana se celebrará en adelante la reunión de planificación?

  source_hash: 813207f52229
  text_hash: 3eca7a6de583
- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Supervisora: Las guardias de noche de esta semana son: el soldador el lunes, el carpintero el jueves, el electricista el sábado y la aprendiza el domingo.
    Soldador: El carpintero y yo hemos intercambiado las noches.
    Carpintero: Y yo después le he cambiado al electricista la que recibí del soldador.
    Aprendiza: Yo he cambiado con el soldador y me quedo la noche que tenía tras todo eso.
    Supervisora: La aprendiza no puede trabajar esa noche, tiene clase a la mañana siguiente. Su cambio queda anulado; los demás valen.
    Electricista: ¿Puedo entonces deshacer también el mío? Mi hermana ya no viene.
    Carpintero: Lo siento, ya he comprado entradas para un concierto.
  question: ¿Qué día de la semana tiene guardia de noche el carpintero?
  source_hash: f2bb63912c25
  text_hash: 48249ef16da4
