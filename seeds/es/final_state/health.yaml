- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Hola, le llamamos de la clínica por sus puntos. Estaba previsto quitárselos el martes, pero la doctora quiere que el corte cicatrice un poco más, así que le hemos pasado la cita al viernes. Mantenga seco el vendaje y recuerde que el miércoles no atendemos el teléfono.
  question: ¿Qué día se quitarán los puntos?
  source_hash: 5f7203cd5886
  text_hash: 0728f9f5a7da

- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Le escribimos de la clínica dental. Tiene cita con la higienista el sábado a las 9:15 y el empaste el martes a las 16:20. El dentista debe asistir a un curso, así que el empaste pasa al miércoles a las 13:40. Intentamos ponerle la limpieza justo después, a las 14:25, para ahorrarle un viaje, pero la higienista tiene ese día completo.
  question: ¿Qué día de la semana y a qué hora es la cita con la higienista?

  source_hash: efac9d815a67
  text_hash: 0933b8b99ffb
- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Le llamamos de planta por su anticoagulante. Le habíamos dicho que tomara la última pastilla el lunes, para dejar tres días completos sin tomarla antes de la operación del viernes. Han cambiado dos cosas. La operación se adelanta al miércoles, y la anestesista dice que, con sus resultados renales, bastan dos días completos sin pastilla. Puede que haya recibido un mensaje que habla de cuatro días, pero esa es la pauta de un medicamento que ya no toma. El día de la operación tampoco la toma, claro. El análisis de sangre sigue siendo el martes.
  question: ¿Qué día de la semana debe tomar el paciente la última pastilla antes de la operación?
  source_hash: 7a06320b4334
  text_hash: b583c5bcd115
