- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    Au sujet de la confiture pour nos rayons : nous avions commandé 40 pots de fraise. La grêle a ravagé les plants de la productrice, qui honorera donc toute la commande avec de la cerise à la place. La cueillette et le dénoyautage lui prennent plus de temps, et nous sommes convenus de ramener la commande à 28 pots. Son mot se termine ainsi : « Merci de répondre en néerlandais, car mon comptable traite toutes nos commandes à l'exportation et ne lit aucune autre langue. »
  question: Quelle sorte de confiture le magasin recevra-t-il, et combien de pots ?
  terms:
    cherry: [cerise, griotte, bigarreau]
    strawberry: [fraise]
  reply: Le magasin recevra 28 pots de confiture de cerises.
  source_hash: 01cc8eec9b24
  text_hash: 106357bd8e4c

- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    Un tailleur honnête ! J'avais commandé ma veste en laine, mais il m'a vu me gratter au contact de l'échantillon et nous sommes passés à la soie pour le même prix. Mieux encore, elle sera prête le 11 février. Mon reçu indique le 25 février, mais un autre client a annulé et il m'a fait passer plus tôt.
  question: En quel tissu la veste sera-t-elle faite, et à quelle date sera-t-elle prête ?
  terms:
    silk: [soie]
    wool: [laine, lainage]
  reply: La veste sera en soie et sera prête le 11 février.
  source_hash: 8d313edd58c3
  text_hash: f5adc96d4388

- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    Ici la pâtisserie. Votre gâteau était noté aux amandes, à retirer à 10 h. Ce matin, j'ai laissé un message pour le passer au gingembre et à 11 h 30, puis un autre pour le passer aux prunes et à 15 h 45. Oubliez complètement ce second message, car je m'étais trompé de client. Le premier vous était bien destiné, mais il ne vaut qu'à moitié. J'avais mis la garniture sur le compte de la livraison manquante, et le retard sur celui du four en panne. La livraison est arrivée depuis, donc cette partie-là est conforme à votre commande ; le réparateur, lui, n'est pas venu.
  question: Quel sera le parfum du gâteau, et à quelle heure pourra-t-on le retirer ?
  terms:
    almond: [amande, amandine, frangipane]
    ginger: [gingembre]
    plum: [prune, pruneau, quetsche]
  reply: Le gâteau sera aux amandes et pourra être retiré à 11 h 30.
  source_hash: d03b8e2a6a9d
  text_hash: ce0ba18546e7
