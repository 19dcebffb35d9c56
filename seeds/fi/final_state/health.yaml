- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Hei, soitan vastaanotolta tikkienne vuoksi. Ne oli määrä poistaa tiistaina, mutta lääkäri haluaa haavan paranevan vielä vähän pidempään, joten olemme varanneet teille ajan perjantaiksi. Pitäkää side kuivana ja muistakaa, että puhelimiimme ei vastata keskiviikkona.
  question: Minä päivänä tikit poistetaan?
  source_hash: 5f7203cd5886
  text_hash: 96ceeb5af1f6
- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Hammaslääkäriasemalta hei. Teillä on aika suuhygienistille lauantaina klo 9.15 ja paikkaus tiistaina klo 16.20. Hammaslääkäri on kutsuttu kurssille, joten paikkaus on nyt keskiviikkona klo 13.40. Yritimme kyllä saada puhdistuksen heti sen perään, klo 14.25, jotta säästyisitte ylimääräiseltä matkalta, mutta suuhygienistin kaikki ajat ovat sinä päivänä varattuja.
  question: Minä viikonpäivänä ja mihin kellonaikaan aika suuhygienistille on?
  source_hash: efac9d815a67
  text_hash: dd5db0a27981
- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Soitan osastolta verenohennuslääkkeestänne. Olimme neuvoneet teitä ottamaan viimeisen tabletin maanantaina, jolloin ennen perjantain leikkausta olisi jäänyt kolme kokonaista päivää ilman tablettia. Kaksi asiaa on muuttunut. Leikkaus on aikaistettu keskiviikkoon, ja nukutuslääkärin mukaan teidän munuaisarvoillanne riittää kaksi kokonaista päivää ilman tablettia. Olette ehkä saanut tekstiviestin, jossa puhutaan neljästä päivästä, mutta se ohje koskee lääkettä, jota ette enää käytä. Leikkauspäivänäkään ette tietenkään ota tablettia. Verikokeenne on edelleen tiistaina.
  question: Minä viikonpäivänä potilaan pitää ottaa viimeinen tabletti ennen leikkausta?
  source_hash: 7a06320b4334
  text_hash: cd7059df0a85
