- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Semoga kamu bangga pada dirimu sendiri, adik perempuanku. Sebelum teleskop darimu datang, aku pria terhormat yang selalu tidur awal. Sekarang aku berdiri di halaman sampai fajar, makan malamku jadi dingin, dan para tetangga menyeberang jalan demi menghindari ceramahku tentang bulan. Kamu sudah menghancurkan masa pensiunku. Aku sudah memesan satu lensa lagi, dan untuk itu pun kamu yang harus bertanggung jawab.
  question: Apakah sang kakak menyukai hadiah itu?
  echo: {yes: [suka, menyukai, menyukainya], no: [tidak suka, tidak menyukai, tidak menyukainya]}
  reply: Ya. Keluhannya hanya gurauan, sebab ia memakai teleskop itu semalaman dan sudah memesan lensa lagi.

  source_hash: e46013690ea3
  text_hash: 905af0329874
- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    Ini pamanmu. Pindah rumah lagi? Ini sudah keempat kalinya dalam tiga tahun, padahal sehabis urusan piano itu Paman bersumpah bahwa itulah kardus terakhir yang Paman angkat untukmu. Lutut Paman membencimu. Mobil boks Paman membencimu. Paman akan ada di depan hari Minggu jam delapan, jadi semuanya harus sudah dikemas, dan sebaiknya ada kopi.
  question: Apakah sang paman akan membantu pindahan itu?
  echo: {yes: [akan, akan membantu, membantu], no: [tidak akan, tidak akan membantu, tidak membantu]}
  reply: Ya. Ia menggerutu, tetapi berkata akan ada di depan pada hari Minggu jam delapan.

  source_hash: 4c4a838c65cc
  text_hash: 16bd274fc2fd
- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Sayang, tentu saja kamu boleh mendapatkan cincin ibuku untuk lamaran itu. Dari dulu aku bilang cincin itu akan jadi milikmu, itu tertulis dalam surat wasiatku, dan tidak ada yang lebih membahagiakanku daripada membayangkannya di jari gadis itu. Kamu akan menerimanya tepat pada hari aku selesai memakainya. Omong-omong, kata dokter jantungku seperti jantung perempuan berumur lima puluh tahun. Karena kamu akan melamar hari Sabtu, kukirimkan alamat toko perhiasan yang sangat bagus.
  question: Apakah orang yang akan melamar itu memerlukan cincin lain untuk hari Sabtu?
  echo: {yes: [perlu, memerlukan, butuh], no: [tidak perlu, tidak memerlukan, tidak butuh]}
  reply: Ya. Perempuan itu baru akan mewariskan cincinnya setelah ia meninggal, dan ia menunjukkan toko perhiasan untuk hari Sabtu.
  source_hash: 50e79d08a98e
  text_hash: 6d60e32f2ed4
