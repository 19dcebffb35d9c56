- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    Kepada tamu yang terdaftar dalam wisata tunggang melintasi bukit pasir besok: Anda akan menunggang unta, karena kuda yang kami janjikan sedang dipasangi ladam. Karena cuaca panas, kita berangkat pukul 06.20 pagi, bukan pukul 09.45. Bawalah topi dan isi botol minum Anda di sumur.
  question: Hewan apa yang akan ditunggangi para tamu, dan pukul berapa mereka berangkat?
  terms:
    camel: [unta, onta, dromedaris]
    horse: [kuda, kuda poni]
  reply: Para tamu akan menunggang unta dan berangkat pukul 06.20 pagi.

  source_hash: fb3a1fcd7b72
  text_hash: aa4bed133071
- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Halo, ini pemimpin tur Anda. Pesawat kita tertahan di darat karena kabut, jadi kita melanjutkan perjalanan dengan kereta. Sebentar, saya diberi tahu bahwa itu sudah penuh, dan kita semua ditempatkan di kapal. Lupakan gerbang B3 di tiket Anda dan temui saya di gerbang D8. Semenit lalu saya mengirim pesan berisi D18, tetapi itu karena jempol saya terpeleset. Koper-koper Anda sedang diantarkan ke sana.
  question: Dengan apa rombongan akan melanjutkan perjalanan, dan di gerbang mana mereka harus berkumpul?
  terms:
    ship: [kapal, kapal laut, perahu, feri, jalur laut, lewat laut, kapal feri, jalur air]
    plane: [pesawat, pesawat terbang, kapal terbang]
    train: [kereta, kereta api]
  reply: Rombongan akan melanjutkan perjalanan dengan kapal dan harus berkumpul di gerbang D8.

  source_hash: 8d5b5b017230
  text_hash: 4c8ed58cb8dd
- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Pendakian Anda sedianya dimulai pada 12 Agustus, dengan malam pertama di tenda. Lalu kami mengganti penginapan malam itu dengan yang lebih baik, yaitu biara. Kemarin saya memberi tahu Anda bahwa para biarawan tidak punya kamar dan Anda akan tidur di penggilingan, serta bahwa awal perjalanan akan ditunda lima hari. Rekan saya mengingatkan bahwa kamar yang penuh itu menyangkut malam terakhir Anda, bukan malam pertama, jadi mohon abaikan perubahan penginapan itu. Penundaannya memang benar, tetapi pemandu kemudian berhasil memangkas tiga hari darinya dengan melewatkan sebuah pesta pernikahan.
  question: Di mana peserta akan menginap pada malam pertama pendakian, dan pada tanggal berapa pendakian dimulai?
  terms:
    monastery: [biara, wihara, vihara, kuil, pertapaan, monasteri]
    tent: [tenda, kemah]
    mill: [penggilingan, kincir, kilang]
  reply: Pendakian dimulai pada 14 Agustus, dan peserta akan menginap di biara pada malam pertama.
  source_hash: 03cc4a206a81
  text_hash: e858f1be9a13
