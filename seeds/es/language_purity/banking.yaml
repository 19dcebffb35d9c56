- id: wallet-cashback-moves-to-fuel
  origin: model-translated
  content: |-
    Novedades del monedero en esta versión: habíamos anunciado que el «Reembolso» doble sería para la ropa, pero el acuerdo con los comercios se frustró. Será para el combustible, al pagar con el botón «Escanea y paga». Los puntos de «Recargar saldo» y «Pagar recibos» son otro programa, que sigue igual. El lanzamiento de la oferta estaba previsto para el 8 de febrero. Lo hemos aplazado al 15 de febrero mientras se completa la conexión con los datáfonos.
  question: ¿En qué tipo de compra se duplicará el reembolso y desde qué fecha?
  terms:
    fuel: [combustible, gasolina, carburante, nafta]
    clothes: [ropa, prendas, vestimenta]
  reply: El reembolso se duplicará en el combustible desde el 15 de febrero.
  source_hash: faed9924c4e6
  text_hash: 04ca6729e1cd

- id: large-transfers-drop-the-face-scan
  origin: model-translated
  content: |-
    [Aviso de banca móvil] Las transferencias de importe alto iban a verificarse con «Sonríe y paga», pero en el piloto el cotejo del rostro disparaba a menudo los controles de riesgo, así que ese plan se cancela. En su lugar, al pulsar «Confirmar envío» se comprobará su huella dactilar; active antes «Toca y paga» en el «Centro de seguridad». La puesta en marcha estaba prevista para el 9 de septiembre. Por una migración de sistemas, se aplaza al 23 de septiembre.
  question: ¿Con qué se verificará la identidad en las transferencias de importe alto y desde qué fecha?
  terms:
    fingerprint: [huella dactilar, huella, dactilar, dedo]
    face: [rostro, cara, facial]
  reply: Las transferencias de importe alto se verificarán con la huella dactilar desde el 23 de septiembre.
  source_hash: 6dadaab4f380
  text_hash: 730c868c469e
