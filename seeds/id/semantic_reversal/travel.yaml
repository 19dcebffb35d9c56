- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Nilai sempurna untuk bus malam itu. Saya hanya membayar tempat duduk, tetapi atapnya memberi bonus mandi air dingin, dan radio sopir memastikan saya tidak membuang semenit pun untuk tidur. Koper saya bahkan mendapat liburan sendiri di kota lain. Sungguh murah hati.
  question: Apakah penumpang itu menikmati perjalanannya?
  echo: {yes: [menikmati, menikmatinya], no: [tidak menikmati, tidak menikmatinya]}
  reply: Tidak. Pujiannya adalah sindiran, sebab atapnya bocor, radionya mengganggu tidur, dan kopernya tersasar.

  source_hash: 7ce3e4d0765a
  text_hash: 255a62607e07
- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Wah, sambutannya bukan main. Kami tiba terlambat empat jam dalam keadaan basah kuyup, dan pemiliknya bangun dari tempat tidur, memanaskan sup, dan mengeringkan sepatu bot kami di dekat tungku. Ia menolak dibayar sepeser pun untuk itu. Sulit dipercaya. Kami sudah memesan kamar yang sama untuk musim semi.
  question: Apakah para tamu puas dengan penginapan itu?
  echo: {yes: [puas, senang], no: [tidak puas, tidak senang]}
  reply: Ya. Pujiannya tulus, sebab pemiliknya melayani mereka dengan baik hati dan mereka sudah memesan kamar lagi.

  source_hash: cb6ed836c786
  text_hash: 5d8d494f6440
- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Wah, sepupuku, gara-gara kamu dan liburan berlayarmu, perjalanan lain mana pun jadi tidak ada apa-apanya bagiku. Aku tidak akan pernah lagi memandang laut dengan cara yang sama. Aku nyaris tidak tidur, sama sekali lupa makan, dan sepekan kemudian aku masih bisa merasakan geladaknya bergoyang. Kata dokter, itu akan hilang begitu makanan bisa bertahan di perutku. Nakhodamu sudah mengirimiku jadwal tahun depan, dan aku sudah memintanya mencoret namaku dari daftarnya.
  question: Apakah penulis ingin ikut liburan berlayar itu lagi?
  echo: {yes: [ingin, mau], no: [tidak ingin, tidak mau]}
  reply: Tidak. Penulis benar-benar mabuk laut dan sudah meminta namanya dicoret dari daftar nakhoda.
  source_hash: f0671b2a9485
  text_hash: 2c0e3b84ed25
