- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Kiitos, että annoitte runonne lehtemme luettavaksi. Ne kiersivät koko toimituksen, ja lauttamatkasta kertova runo liikutti meitä kaikkia. Näin laadukas työ ansaitsee julkaisijan, jolla on enemmän tilaa kuin meillä, ja olemme varmoja, että löydätte sellaisen pian. Palautamme käsikirjoituksen ihailevin terveisin.
  question: Aikooko lehti julkaista runot?
  echo:
    yes: [aikoo, julkaisee, aikoo julkaista, aikoo kyllä, julkaisee kyllä]
    no: [ei aio, ei julkaise]
  reply: Ei. Kohteliaisuuksista huolimatta lehti palauttaa käsikirjoituksen ja ehdottaa toisen julkaisijan etsimistä.
  source_hash: 9b628230065b
  text_hash: 5500ee92b418
- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    Ettäkö torvisoittokunta harjoittelemaan minun latooni? Se on huonoin ajatus, jonka olen koko vuonna kuullut. Kanat lakkaavat munimasta, ja minä muutin maalle rauhan takia. Sanoin sen kapellimestarillennekin, ja vaimoni on samaa mieltä. Valokatkaisija on heinien takana, avain on sinisen ämpärin alla, ja se, joka puhaltaa vielä kymmenen jälkeen, saa vastata minulle.
  question: Joutuuko soittokunta etsimään toisen harjoituspaikan?
  echo:
    yes: [joutuu, täytyy, joutuu kyllä, täytyy kyllä]
    no: [ei joudu, ei tarvitse]
  reply: Ei. Isäntä valittaa mutta kertoo soittokunnalle, missä avain on ja milloin soitto on lopetettava.
  source_hash: a4d764a216d2
  text_hash: 1546131622d2
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Kerhon sihteeri: Olemme saaneet valituksen, että uusi tyttö on liian vahva pelaaja iltaryhmään. Pitäisikö minun siirtää hänet viikonlopulle?
    Vanhin jäsen: Liian vahva? Hän on oikea maanvaiva. Kaksikymmentä vuotta voittamattomana, ja nyt häviän joka viikko lapselle, jolla on tikkari suussa. Valvon sen takia öitä. Olen joutunut avaamaan kirjoja, joihin en ollut koskenut sitten nuoruuteni, ja vaimoni sanoo, että olen taas alkanut vihellellä. Siirrä kaikin mokomin se pikku hirviö ja kerro minulle, mihin aikaan viikonloppuryhmä alkaa, jotta voin vaihtaa työvuorojani.
  question: Haluaako vanhin jäsen lopettaa pelaamisen tyttöä vastaan?
  echo:
    yes: [haluaa, haluaa kyllä]
    no: [ei halua]
  reply: Ei. Valitukset ovat lämminhenkisiä, ja hän vaihtaisi työvuorojaan seuratakseen tyttöä viikonloppuryhmään.
  source_hash: 6f0ec519d29d
  text_hash: 43b4b994aa5d
