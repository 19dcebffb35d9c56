- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Terima kasih sehangat-hangatnya untuk penatu ini. Saya menyerahkan mantel wol dengan satu noda kecil dan menerima kembali, dengan tarif penuh, mantel yang pas untuk keponakan saya yang berumur enam tahun. Nodanya dilestarikan dengan penuh kasih. Benar-benar ahli.
  question: Apakah pelanggan itu kesal kepada penatu tersebut?
  echo: {yes: [kesal], no: [tidak kesal]}
  reply: Ya. Ucapan terima kasihnya adalah sindiran, sebab mantelnya menyusut dan nodanya masih ada.

  source_hash: 5ba3733a0683
  text_hash: 4d6e974f44d6
- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Pramuniaga: Ini datang dari petani zaitun: "Setelah panen yang buruk, harga kami naik seperlima. Mohon konfirmasikan pesanan Anda dalam bahasa Italia, karena putra saya yang biasa menerjemahkan sedang bepergian." Minyak dari pedagang grosir masih dengan harga lama.
    Pemilik toko: Seperlima! Dasar bandit tua. Ingin rasanya aku tidak membeli setetes pun lagi darinya. Dan minyak pedagang grosir itu bagus sekali, untuk engsel. Cari kamusnya, tulis empat puluh kaleng seperti biasa, dan jangan sampaikan salamku kepadanya.
  question: Apakah pemilik toko akan tetap membeli dari petani itu?
  echo: {yes: [akan, tetap, tetap membeli, akan tetap membeli, masih], no: [tidak akan, tidak akan membeli]}
  reply: Ya. Pemilik toko memprotes harganya, tetapi memesan empat puluh kaleng seperti biasa dan mengejek minyak yang lebih murah.

  source_hash: aecece37a5d6
  text_hash: 00dee3e78a30
- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Manajer wilayah: Uang di mesin kas kurang lagi. Manajer cabang menyalahkan kasir baru.
    Petugas pembukuan: Memang sudah sepantasnya. Penjahat dengan bakat langka. Ia berhasil merampoknya hari Selasa dari kursi dokter giginya, dan dua kali pada bulan sebelum kita mempekerjakannya. Adapun manajer cabang, ia bersih dari segala kecurigaan. Semata-mata nasib sial bahwa itu hanya terjadi saat ia mengunci toko sendirian, dan semata-mata karena rajin ia membawa pulang struk-struk sebelum saya sempat melihatnya.
  question: Apakah petugas pembukuan mencurigai manajer cabang?
  echo: {yes: [curiga, mencurigai, mencurigainya], no: [tidak curiga, tidak mencurigai, tidak mencurigainya]}
  reply: Ya. Pembelaannya adalah sindiran, sebab uang hanya hilang saat manajer itu mengunci toko sendirian dan struk-struknya ia bawa pulang.

  source_hash: a2245946ed9d
  text_hash: 3bc7c6b197cb
- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Pemagang: Pedagang kain itu menjual kepada kita wol murni yang meleleh saat disetrika. Dia pasti sudah tahu.
    Penjahit: Oh, kasihan orang polos itu, mana mungkin dia tahu? Dia kan baru tiga puluh tahun di bidang ini. Kurasa pabriknya yang menipu dia.
    Pemagang: Tepat. Akan saya beri tahu semua orang siapa dia sebenarnya.
    Penjahit: Sebelum itu, tanyalah dirimu siapa yang membuatkan mantel musim dingin putrinya sendiri dari gulungan yang sama, dan siapa yang datang ke pintuku jam enam pagi tadi untuk memperingatkan kita, dengan cek di tangan. Aku sudah empat puluh tahun di bidang ini, dan aku mengelus kain itu lalu menyebutnya yang terbaik yang pernah kulihat.
  question: Apakah penjahit percaya bahwa pedagang itu sengaja menipu mereka?
  echo: {yes: [percaya], no: [tidak percaya]}
  reply: Tidak. Pembelaan penjahit itu tulus, sebab si pedagang memakai sendiri kain itu, memperingatkan mereka, dan menawarkan pengembalian uang.
  source_hash: a807f9f1eeaf
  text_hash: cbb378cb2ff2
