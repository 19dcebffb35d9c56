- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Lämpimimmät kiitokseni tälle pesulalle. Vein sinne villakangastakin, jossa oli yksi pieni tahra, ja sain täydellä hinnalla takaisin takin, joka sopii kuusivuotiaalle veljenpojalleni. Tahra on säilytetty rakkaudella. Todellisia ammattilaisia.
  question: Onko asiakas harmistunut pesulan toiminnasta?
  echo:
    yes: [on, on kyllä]
    no: [ei ole]
  reply: Kyllä. Kiitokset ovat ivallisia, sillä takki kutistui ja tahra on yhä tallella.
  source_hash: 5ba3733a0683
  text_hash: 97790a5b9905
- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Myyjä: Oliivinviljelijältä tuli tällainen viesti: ”Huonon sadon vuoksi hintamme nousee viidenneksellä. Vahvistakaa tilauksenne ystävällisesti italiaksi, sillä käännökset hoitava poikani on matkoilla.” Tukkukauppiaan öljyä saa yhä vanhaan hintaan.
    Omistaja: Viidenneksellä! Se vanha rosvo. Mieleni tekisi olla ostamatta häneltä enää koskaan tippaakaan. Ja tukkukauppiaan öljy on erinomaista, saranoihin. Etsi sanakirja, merkitse tavalliset neljäkymmentä kanisteria äläkä lähetä hänelle minulta terveisiä.
  question: Jatkaako omistaja ostamista viljelijältä?
  echo:
    yes: [jatkaa, jatkaa kyllä]
    no: [ei jatka]
  reply: Kyllä. Omistaja purnaa hinnasta mutta tilaa tavalliset neljäkymmentä kanisteria ja pilkkaa halvempaa öljyä.
  source_hash: aecece37a5d6
  text_hash: a16595300324
- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Aluepäällikkö: Kassasta puuttuu taas rahaa. Myymäläpäällikkö syyttää uutta kassanhoitajaa.
    Kirjanpitäjä: Ja aivan oikein. Harvinaisen lahjakas rikollinen. Hän onnistui ryöstämään kassan tiistaina hammaslääkärinsä tuolista ja kahdesti sen kuukauden aikana, joka edelsi hänen palkkaamistaan. Myymäläpäällikkö taas on kaikkien epäilysten yläpuolella. On silkkaa huonoa onnea, että näin käy vain silloin, kun hän sulkee liikkeen yksin, ja silkkaa tunnollisuutta, että hän vie kuitit kotiinsa ennen kuin ehdin nähdä ne.
  question: Epäileekö kirjanpitäjä myymäläpäällikköä?
  echo:
    yes: [epäilee, epäilee kyllä]
    no: [ei epäile]
  reply: Kyllä. Puolustus on ivallinen, sillä rahaa katoaa vain myymäläpäällikön sulkiessa liikkeen yksin ja hän vie kuitit mukanaan.
  source_hash: a2245946ed9d
  text_hash: 7b5f5fb2c4a4
- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Oppipoika: Se kangaskauppias myi meille puhdasta villaa, joka sulaa silitysraudan alla. Hänen on täytynyt tietää.
    Räätäli: Voi sitä viatonta raukkaa, mistä hän olisi voinut tietää? Hänhän on ollut alalla vasta kolmekymmentä vuotta. Kutomo kai huijasi häntä.
    Oppipoika: Aivan. Kerron kaikille, mikä hän on miehiään.
    Räätäli: Ennen kuin kerrot, kysy itseltäsi, kuka teetti oman tyttärensä talvitakin samasta kangaspakasta ja kuka tuli tänä aamuna kuudelta ovelleni varoittamaan meitä sekki kädessään. Minä olen ollut alalla neljäkymmentä vuotta, ja minä silittelin sitä kangasta ja sanoin sitä parhaaksi näkemäkseni.
  question: Uskooko räätäli, että kauppias huijasi heitä tahallaan?
  echo:
    yes: [uskoo, uskoo kyllä]
    no: [ei usko]
  reply: Ei. Räätälin puolustus on vilpitön, sillä kauppias käytti kangasta itsekin, varoitti heitä ja tarjosi rahoja takaisin.
  source_hash: a807f9f1eeaf
  text_hash: 66d63130cdca
