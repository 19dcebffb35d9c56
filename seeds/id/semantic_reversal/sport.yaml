- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Kapten: Kamu mau jadi penjaga gawang kami lagi musim depan?
    Penjaga gawang: Lumpur lagi, memar lagi, pagi-pagi kedinginan lagi di belakang barisan pertahanan yang payah itu? Lebih baik kumakan sarung tanganku.
    Kapten: Tiap tahun kamu bilang begitu, lalu kamu yang datang paling dulu.
    Penjaga gawang: Benar, dan aku memang tidak pernah bisa menolak kalian. Ya sudahlah, catat namaku untuk makan malam tim. Lagi pula sarung tangan itu aman dariku: sudah kujual bersama sepatu bolaku, dan aku sudah mengambil pekerjaan yang jadwalnya jatuh pada setiap hari pertandingan. Jangan terlalu keras pada siapa pun yang mendapat kausku.
  question: Apakah penjaga gawang berniat bermain untuk tim itu musim depan?
  echo: {yes: [berniat], no: [tidak berniat]}
  reply: Tidak. Kali ini penolakannya sungguhan, sebab penjaga gawang sudah menjual perlengkapannya dan akan bekerja pada setiap hari pertandingan.

  source_hash: 42ce412967f8
  text_hash: 727960c1392a
- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Kolam renang ini sudah merusak pagi-pagi saya, dan saya sepenuhnya menyalahkan para pegawainya. Airnya keruh, pancurannya dingin, dan pintunya dibuka terlambat setengah jam, sehingga saya terus ketinggalan bus. Saya tidak bisa berhenti membicarakan tempat ini. Tanya saja teman mana pun yang sudah saya peringatkan agar menjauhinya.
  question: Apakah perenang itu akan merekomendasikan kolam renang tersebut?
  echo: {yes: [akan, merekomendasikan, akan merekomendasikan, akan merekomendasikannya], no: [tidak akan, tidak merekomendasikan, tidak akan merekomendasikan, tidak akan merekomendasikannya]}
  reply: Tidak. Keluhan tentang air, pancuran, dan keterlambatan buka itu sungguhan, dan perenang itu memperingatkan teman-temannya agar menjauh.

  source_hash: 38e916dbe68d
  text_hash: 9bbe7cc6f088
- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Asisten pelatih: Pengamat di radio bilang kita akan terdegradasi musim ini.
    Pelatih: Ah, sang peramal agung. Sembilan musim dia meramalkan apakah kita bertahan, dan sembilan kali dia salah. Aku berani mempertaruhkan rumahku melawan apa pun yang dia katakan.
    Asisten pelatih: Maaf, saya hanya dengar bagian akhirnya. Yang tadi itu tentang tim tetangga. Katanya kita benar-benar aman.
    Pelatih: Begitu katanya? Baik sekali dia. Yah, siapalah aku ini sampai meragukan rekor seperti itu? Saat musim panas tiba, jumlahnya akan jadi sepuluh. Kudengar lapangan-lapangan di divisi bawah sangat indah.
  question: Apakah pelatih memperkirakan timnya akan terdegradasi?
  echo: {yes: [akan terdegradasi], no: [tidak akan terdegradasi]}
  reply: Ya. Pelatih memperkirakan pengamat itu akan salah untuk kesepuluh kalinya, sedangkan pengamat itu berkata timnya aman.
  source_hash: a3e0890d31b7
  text_hash: 61a650325471
