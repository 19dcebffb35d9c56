- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    El pleno debatió si la biblioteca debía abrir también por la noche. El teniente de alcalde dijo: «¿De qué sirve una biblioteca que cierra antes de que nadie vuelva del trabajo? ¿Acaso tienen que hacer los niños los deberes debajo de una farola? ¿Hay alguna manera más barata de hacerle un bien a este pueblo?».
  question: ¿Apoya el teniente de alcalde la apertura nocturna?
  reply: Sí. Sus preguntas son retóricas y todas defienden que la biblioteca cierre más tarde.

  source_hash: c20535298c1a
  text_hash: f1a8a63eec93
- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Debo felicitar a la funcionaria que me devolvió tres veces la solicitud de pensión. Qué ojo para el detalle. La primera vez vio que faltaba una firma, y la segunda, una fecha equivocada. La tercera advirtió que yo había omitido once años en la conservera, que ni sabía que contaban. Como resultado, mi pensión es casi un tercio más alta. Espero de veras que sus superiores se enteren de a qué dedica exactamente su tiempo.
  question: ¿Le está agradecido quien escribe a la funcionaria?
  reply: Sí. La felicitación es sincera, porque sus revisiones le subieron la pensión casi un tercio.

  source_hash: e29a031e9e63
  text_hash: e3ffadcc59e2
- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Preguntada por su postura sobre la pasarela, la tesorera dijo: «¿Quién podría estar en contra de un puente? ¿Quién negaría a nuestros hijos un camino seguro a la escuela? Eso nos pregunta una y otra vez el presidente, y es muy conmovedor. ¿Puedo añadir algunas preguntas mías? ¿Qué niño vive en la otra orilla? ¿Acaso no se trasladó la escuela a este lado el año pasado? ¿Y no es una feliz casualidad que el único edificio de allí sea el restaurante del presidente?».
  question: ¿Cree la tesorera que los escolares necesitan la pasarela?
  reply: No. Solo cita el alegato del presidente, y sus propias preguntas insinúan que el puente únicamente serviría al restaurante de este.
  source_hash: 83129ac3736a
  text_hash: 65afcda23e9a
