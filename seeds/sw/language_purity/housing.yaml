- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    Msafishaji wa dohani alikuwa aje Jumatano, lakini gari lake limeharibika na sasa atakuja Jumamosi. Nilikusudia kumwachia ufunguo chini ya chungu cha maua. Upepo unakiangusha kila mara, kwa hiyo badala yake nitauweka ndani ya kikapu kilicho karibu na mlango.
  question: Msafishaji wa dohani atakuja siku gani ya wiki, na ufunguo utakuwa wapi?
  terms:
    basket: [kikapu, kapu, vikapu, kikapo, pakacha, tenga]
    flowerpot: [chungu cha maua, chungu, vyungu, sufuria ya maua, chombo cha maua, kopo la maua, mtungi wa maua]
  reply: Msafishaji wa dohani atakuja Jumamosi, na ufunguo utakuwa ndani ya kikapu kilicho karibu na mlango.
  source_hash: 6b0f705618e1
  text_hash: 17a3cb8bdd5f
- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Mpendwa jirani, baada ya kusitasita kote huku, ukuta ulio kati ya bustani zetu utajengwa kwa matofali. Mawe, ambayo yalikuwa wazo letu la kwanza, yalikuwa ghali mno, na tangu hapo umenishawishi niachane na zege niliyochagua baadaye. Mwashi alikuwa amejitolea kuanza tarehe 4 Machi, kisha akahamishia tarehe 18 Machi. Jana aliuliza kuhusu kuahirisha hadi tarehe 29 Machi, lakini nikamshikilia atimize ahadi yake, naye akakubali. Tafadhali funga mawaridi yako yakae pembeni.
  question: Ukuta utajengwa kwa kutumia nini, na kazi itaanza tarehe gani?
  terms:
    brick: [matofali, tofali, matufali, tufali]
    stone: [mawe, jiwe]
    concrete: [zege, saruji, konkriti, simiti, sementi]
  reply: Ukuta utajengwa kwa matofali, na kazi itaanza tarehe 18 Machi.
  source_hash: 78eb8bd1a7b7
  text_hash: 4a73e04fcb5e
- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Nikiwa mpangaji wa zamani, nilipaswa kukuachia kabati la nguo, jambo ambalo mwenye nyumba alikuwa ameliidhinisha, na kukabidhi funguo tarehe 10 Mei. Uliomba piano badala yake, na makabidhiano yaahirishwe kwa siku tatu. Nilikubali yote mawili, kwa kutegemea idhini ya mwenye nyumba, ambaye ana kauli ya mwisho kuhusu chochote kinachoachwa lakini hana kauli yoyote kuhusu tarehe zetu. Sasa ameandika kukataa maombi yote mawili na kutaja tarehe 20 Mei, akiongeza kwamba hangejali dawati likibaki. Sina nia ya kuachana na langu, kwa hiyo kile alichokuwa amekiidhinisha mwanzoni kinabaki. Kuhusu tarehe, makubaliano yetu wenyewe yanabaki palepale.
  question: Mpangaji mpya ataachiwa samani gani, na funguo zitakabidhiwa tarehe gani?
  terms:
    wardrobe: [kabati la nguo, kabati, makabati, almari, wodrobu]
    piano: [piano, kinanda]
    desk: [dawati, meza, deski]
  reply: Kabati la nguo litaachwa, na funguo zitakabidhiwa tarehe 13 Mei.
  source_hash: de95d1f34b87
  text_hash: b44b1d7a72de
