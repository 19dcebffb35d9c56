- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Hei, täällä fysioterapian vastaanotto. Lonkkanne paranee niin hyvin, että lainaamme teille kävelykepin niiden kyynärsauvojen sijaan, joista oli puhetta. Voitte noutaa sen tiistaina. Tiedän, että puhuimme perjantaista, mutta varasto on silloin suljettu maalaustöiden vuoksi.
  question: Mitä potilas saa lainaksi, ja minä viikonpäivänä sen voi noutaa?
  terms:
    cane: [kävelykeppi, kävelykepin, keppi, kepin, kävelysauva, sauva, tukikeppi, tukikepin, "-keppi", "-kepin"]
    crutches: [kyynärsauvat, kyynärsauva, kyynärsauvoja, kyynärsauvojen, kyynärsauvoilla, kainalosauva, kainalosauvoja, kainalosauvojen, kainalosauvoilla]
  reply: Potilas saa lainaksi kävelykepin ja voi noutaa sen tiistaina.
  source_hash: a15d8c6f39a6
  text_hash: 4c400ce1011d
- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Hyvä potilas, kuvaustuloksenne nähtyään kirurgi leikkaa olkapäänne ja on luopunut suunnitelmasta leikata polvenne. Leikkaus on siirretty maanantailta keskiviikolle. Kysyitte, voisiko se olla torstaina, jotta tyttärenne voisi kyyditä teidät; valitettavasti leikkaussali on silloin täyteen varattu. Järjestämme mielellämme kyydin kotiin.
  question: Mikä ruumiinosa leikataan ja minä viikonpäivänä?
  terms:
    shoulder: [olkapää, olkapäähän, olkanivel, olkanivelen, olka, hartia, "olkapää*"]
    knee: [polvi, polven, polvea, "polvi*"]
  reply: Potilaan olkapää leikataan keskiviikkona.
  source_hash: 993e1c3091df
  text_hash: 5de4354d6a15
- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    Keittiölle tämän illan aterioista. Ikkunapaikalle oli merkitty kalaa klo 18.30. Ovipaikan rouvalle oli merkitty riisiä. Hänen tarjottimensa oli määrä viedä ylös klo 17.20. Sitten pyysin teitä antamaan ikkunapaikalle linssejä klo 19.10. Perukaa se, sillä luin viime viikon listaa. Varsinainen uutinen on se, että rouvat ovat vaihtaneet vuoteita keskenään, ja nyt ikkunan vieressä oleva on siirretty sinne valon vuoksi. Ateriat ja ajat seuraavat potilasta, eivät vuodetta. Hän pyysi naapurinsa myöhäisempää ruoka-aikaa, mutta hänen lääkkeensä eivät sitä salli.
  question: Mitä nyt ikkunan vieressä oleva potilas saa ilta-ateriaksi ja mihin kellonaikaan?
  terms:
    rice: [riisi, pilahvi, "riisi*"]
    fish: [kala, kala-annos, kala-ateria, kalaruoka, kalaruoan]
    lentils: [linssit, linssi, linssejä, linsseillä, "linssi*"]
  reply: Nyt ikkunan vieressä oleva potilas saa riisiä klo 17.20.
  source_hash: 74ee853f086c
  text_hash: aceb347d0a14
