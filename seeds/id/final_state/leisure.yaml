- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Tur jalan kaki bertema hantu yang menyenangkan, dengan satu peringatan. Brosurnya menyuruh Anda berkumpul di air mancur, tetapi sejak alun-alun digali, pemandunya memulai dari jembatan, dan kami nyaris ketinggalan. Dari sana Anda melewati museum dan berakhir, dengan rasa ngeri yang mengasyikkan, di bawah kastel. Pakailah sepatu bersol datar.
  question: Di mana tur hantu itu dimulai sekarang?
  terms:
    fountain: [air mancur, pancuran, air pancur, air muncrat]
    bridge: [jembatan, titian]
    museum: [museum, musium]
    castle: [kastel, kastil, benteng, puri, istana]
  source_hash: eabbcacbb11c
  text_hash: 2187a086f94e

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Pengajar tembikar: Mangkuk kalian akan dibakar pada 16 Januari, jadi selesaikan glasirnya paling lambat 12 Januari.
    Pengajar tembikar: Maaf, pembakarannya 23 Januari. Tadi saya melihat jadwal kelas anak-anak.
    Murid: Bukankah studio tutup hari itu?
    Pengajar tembikar: Benar juga, itu saya salin dari kalender tahun lalu. Sekarang halaman yang benar ada di depan saya, dan mangkuk kalian masuk tungku pada 26 Januari.
  question: Pada tanggal berapa mangkuk-mangkuk itu akan dibakar?

  source_hash: 88b42509b54d
  text_hash: 7f09c5e250ae
- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Anda memesan pertunjukan drama untuk 10 April dan konser untuk 17 April, serta meminta kami memindahkan tiket drama Anda, apabila pemainnya berubah, ke pementasan pertama yang menampilkan aktris utama. Kini ia mengundurkan diri dari semua pementasan sebelum 18 April. Pementasan yang tersisa adalah pada 19 April, 22 April, 24 April, dan 29 April. Yang pertama di antaranya kemudian dibatalkan, dan yang kedua sejak awal merupakan giliran pemeran penggantinya. Terlepas dari itu, acara pada 17 April ditunda dua belas hari. Kami telah melaksanakan instruksi Anda, dan kursi tersedia untuk semua tanggal.
  question: Untuk tanggal berapa tiket drama pelanggan itu sekarang?
  source_hash: 59f86aa35a2f
  text_hash: 7f7dbcb1e1e1
