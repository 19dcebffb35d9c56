- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    Jadwal semester ini menempatkan paduan suara junior di perpustakaan dan paduan suara senior di kantin. Menyusul keluhan dari murid yang sedang belajar untuk ujian, kedua paduan suara diminta bertukar ruangan, dan sudah melakukannya. Karena hal itu malah membuat suasana di antara rak buku makin bising, kelompok senior kini dipindahkan lagi ke gedung olahraga. Orang tua yang menjemput penyanyi dari paduan suara mana pun harap menunggu di halaman.
  question: Di mana paduan suara junior berlatih sekarang?
  terms:
    canteen: [kantin, kafetaria, kafeteria, ruang makan, aula makan, tempat makan, kafe]
    library: [perpustakaan, perpus, ruang baca]
    gym: [gedung olahraga, ruang olahraga, aula olahraga, gimnasium, gim, sasana, ruang senam, pusat kebugaran]
    courtyard: [halaman, halaman sekolah, pelataran, pekarangan, lapangan bermain]
  source_hash: a7067dd4be08
  text_hash: e4b369695acf

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Bapak dan Ibu yang terhormat, biaya kunjungan ke peternakan kini menjadi 14 euro per anak, berkat sumbangan dari persatuan orang tua murid. Mohon abaikan angka 22 euro pada formulir persetujuan. Orang dewasa yang ikut membayar 9 euro, dan bekal makan siang dapat dipesan terpisah seharga 5 euro.
  question: Berapa euro biaya kunjungan ke peternakan per anak?

  source_hash: 3eadf3a7bc7f
  text_hash: 1231ef15f53e
- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Putri Anda mengurutkan alat musik pinjaman sekolah sebagai berikut: trompet, biola, seruling, drum. Setiap anak mendapat pilihan tertinggi yang masih tersedia, menurut urutan sampainya formulir kepada kami. Alat terakhir dari pilihan pertamanya jatuh kepada seorang anak laki-laki yang formulirnya dicap sehari sebelum formulir putri Anda, jadi untuk sementara kami mencatat pilihan keduanya, lalu mendapati alat itu retak dan beralih ke pilihan ketiganya. Sekretaris kini mengetahui bahwa formulir putri Anda tergeletak tanpa dicap di kotak surat kami selama tiga hari, dan kepala sekolah bersikeras agar daftarnya kami susun ulang menurut waktu tiba yang sebenarnya. Formulir anak laki-laki itu dicap pada saat ia menyerahkannya. Alat musik yang retak itu juga sudah diperbaiki.
  question: Alat musik apa yang akan diperoleh sang putri?
  terms:
    trumpet: [trompet, terompet]
    violin: [biola, violin]
    flute: [seruling, suling, flut]
    drum: [drum, dram, gendang, kendang, genderang, tambur, perkusi]
  source_hash: 32bc48f3b8f8
  text_hash: 7cb1aad15819
