- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Su recibo indica que el armario se entregará el 8 de octubre. Por desgracia, las puertas de espejo llegaron agrietadas, y el proveedor prometió otras para el 13 de octubre, aunque luego lo retrasó cuatro días. Hacemos la entrega tres días después de recibir las puertas, contando días naturales. Nos preguntó si podíamos llevar la estructura el 15 de octubre y colocar las puertas después, pero nuestros montadores solo llevan el mueble completo. Hoy el proveedor ha confirmado que las puertas llegarán un día antes de su fecha revisada. Su mesita de noche no se ve afectada y llegará igualmente el 11 de octubre.
  question: ¿En qué fecha se entregará el armario?
  source_hash: 0781395f7ba7
  text_hash: 186bb160247d
