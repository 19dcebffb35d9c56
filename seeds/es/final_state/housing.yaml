- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    El lunes se cortará el agua en todo el edificio para cambiar la llave general. El aviso anterior decía el jueves, pero la fuga ha empeorado y el fontanero no quiere esperar. Llenen algunas botellas el domingo por la noche. La escalera se limpiará el miércoles, como de costumbre.
  question: ¿Qué día de la semana se cortará el agua?

  source_hash: eb62cb24b81f
  text_hash: 6189f4baf5f7
- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Estimado inquilino: cuando nos comunicó su marcha, acordamos que devolvería las llaves el 31 de agosto. Después ha pedido quedarse hasta el 15 de septiembre o, en su defecto, hasta el 6 de septiembre. Trasladé ambas peticiones a la propietaria, que lo comprende, pero ya ha firmado con una familia que llega el 3 de septiembre y no puede conceder ninguna. La fianza se le devolverá a más tardar el 20 de septiembre.
  question: ¿En qué fecha debe devolver las llaves el inquilino?

  source_hash: 577a443488d4
  text_hash: f883141a057e
- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    El fondo alcanza para una sola obra este año. La junta había elegido antes el tejado. Una moción para hacer en su lugar las ventanas se aprobó por cinco votos contra cuatro. Se retiró una enmienda a favor de la caldera. La tesorera señaló entonces que uno de los que apoyaron la moción era inquilino y que solo votan los propietarios. Ese voto se anuló. Según los estatutos, una moción empatada decae y, según lo acordado en la última reunión, si se mantiene la elección anterior pero nadie la ha presupuestado aún, el dinero se destina al ascensor. El secretario informó de que no había llegado presupuesto alguno.
  question: ¿A qué se destinará el fondo este año?
  terms:
    roof: [tejado, techo, cubierta, azotea]
    windows: [ventanas, ventana, ventanal]
    boiler: [caldera, calefacción, calentador]
    lift: [ascensor, elevador]
  source_hash: 7f095a8168d0
  text_hash: d55c941129e6
