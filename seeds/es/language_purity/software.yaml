- id: discarded-drafts-get-a-new-home
  core: false
  difficulty: hard
  phenomenon: simple_update
  setting: software
  text_type: release_notes
  origin: model-written
  content: |-
    Notas de la versión. Hasta ahora, al pulsar «Descartar», los borradores iban a la carpeta «Archivo». Con el rediseño irán directamente a la «Papelera», desde donde se pueden rescatar con el botón «Restaurar». Anunciamos el cambio para el 3 de mayo, pero la migración de cuentas va con retraso. Se activará el 17 de mayo en «Ajustes».
  question: ¿A qué carpeta irán los borradores descartados y desde qué fecha?
  answer: [term: trash, date: 05-17]
  wrong: [term: archive, date: 05-03]
  terms:
    trash: [papelera, basura, basurero]
    archive: [archivo, archivados]
  reply: Los borradores descartados irán a la papelera desde el 17 de mayo.

- id: server-crash-pays-out-a-shield
  origin: model-translated
  content: |-
    [Notas del parche] ¡Ya tenemos plan de compensación por la caída del servidor! Todos iban a recibir una espada legendaria, pero sus estadísticas estaban rotas y los diseñadores la cambiaron durante un tiempo por un hacha. Tras leer los comentarios nos rendimos esa misma noche, y al final será un escudo, que trae el atributo «Imparable» y no cuenta para la tirada garantizada. La compensación iba a llegar el jueves. Como la versión sigue en revisión, se aplaza al sábado; pulsa «Reclamar todo» en «Correo».
  question: ¿Qué pieza de equipo recibirán al final los jugadores como compensación y qué día llegará?
  terms:
    shield: [escudo]
    sword: [espada]
    axe: [hacha]
  reply: Los jugadores recibirán un escudo como compensación el sábado.
  source_hash: 74b2bba2f5eb
  text_hash: 86a04bff5d34
