- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Satamatoimisto: Kovan tuulen vuoksi lauttanne saarelle lähtee keskiviikkona klo 11.25 eikä maanantaina klo 8.15.
    Satamatoimisto: Korjaus: viestissämme olisi pitänyt lukea torstaina klo 9.50.
    Matkustaja: Laiturin taulussa lukee lauantai klo 16.40. Koskeeko se meitä?
    Satamatoimisto: Se on paluuvuoro. Korjauksemme oli tosin vain puoliksi oikein. Meillä ei ollut mitään syytä koskea päivään, jonka alun perin ilmoitimme korvaavaksi päiväksi, mutta korjattu kellonaika pätee. Pahoittelemme sekaannusta.
  question: Minä päivänä ja mihin kellonaikaan lautta lähtee saarelle?
  source_hash: 68cc990243c1
  text_hash: b56e4dc1ef58
- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Rannikolle menevän yöbussin matkustajat: lipuissanne lukee laituri C4, joka on suljettu päällystystöiden vuoksi. Viekää matkatavaranne laiturille A17, jossa kuljettaja kirjaa teidät matkalle. Älkää jonottako laiturilla A12, jota käyttää lentokenttäbussi, älkääkä laiturilla D9, joka on vain saapuville vuoroille.
  question: Miltä laiturilta rannikolle menevä yöbussi lähtee?
  source_hash: 663b490d061e
  text_hash: 387455472a89
- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Hei kaikki, vuoristomajalta on vihdoin vastattu yöpymisestämme, jonka olin varannut heinäkuun 14. päiväksi. Majan isäntä kirjoittaa: ”Myrsky vei osan katostamme, joten olen siirtänyt ryhmänne varauksen heinäkuun 21. päivälle. Jos se on mahdotonta, minulla on vuodepaikkoja myös 28. heinäkuuta. Vastatkaa ruotsiksi, sillä työtoverini hoitaa varaukset eikä lue muita kieliä.” Olen ilmoittanut heille, että ensimmäinen noista sopii meille. Tarvitsen osuutenne maksusta viimeistään 30. kesäkuuta.
  question: Minä päivänä ryhmä yöpyy vuoristomajalla?
  source_hash: 95f8b22727e2
  text_hash: 9d5d87627ec6
