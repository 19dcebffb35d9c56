- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    Tukang pembersih cerobong tadinya akan datang hari Rabu, tetapi mobilnya mogok dan sekarang ia akan datang hari Sabtu. Aku bermaksud meninggalkan kunci untuknya di bawah pot bunga. Angin terus menggulingkannya, jadi sebagai gantinya kuncinya akan kutaruh di keranjang dekat pintu.
  question: Pada hari apa tukang pembersih cerobong datang, dan di mana kuncinya akan ditaruh?
  terms:
    basket: [keranjang, bakul]
    flowerpot: [pot bunga, pot tanaman, pot, vas, jambangan]
  reply: Tukang pembersih cerobong datang pada hari Sabtu, dan kuncinya akan ditaruh di keranjang dekat pintu.

  source_hash: 6b0f705618e1
  text_hash: eb175be2e8ae
- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Tetangga yang baik, setelah sekian lama bimbang, tembok di antara kebun kita akan dibangun dari bata. Batu alam, gagasan pertama kita, terlalu mahal, dan Anda kemudian membujuk saya meninggalkan beton yang saya pilih berikutnya. Tukangnya semula menawarkan untuk mulai pada 4 Maret, lalu bergeser ke 18 Maret. Kemarin ia bertanya apakah bisa ditunda ke 29 Maret, tetapi saya memintanya menepati janji dan ia mengalah. Tolong ikat tanaman mawar Anda.
  question: Dari bahan apa tembok itu akan dibangun, dan pada tanggal berapa pekerjaannya dimulai?
  terms:
    brick: [bata, batu bata, batubata, batu merah]
    stone: [batu alam, batu]
    concrete: [beton, semen]
  reply: Tembok itu akan dibangun dari bata, dan pekerjaannya dimulai pada 18 Maret.

  source_hash: 78eb8bd1a7b7
  text_hash: 2398ead82450
- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Sebagai penyewa lama, saya sedianya meninggalkan lemari pakaian untuk Anda, yang sudah disetujui pemilik rumah, dan menyerahkan kunci pada 10 Mei. Anda meminta piano sebagai gantinya, serta penundaan tiga hari. Saya menyetujui keduanya, dengan syarat ada persetujuan pemilik rumah, yang berhak memutuskan soal barang apa pun yang ditinggalkan tetapi tidak soal tanggal kita. Kini ia menulis surat untuk menolak kedua permintaan itu dan menetapkan 20 Mei, sambil menambahkan bahwa ia tidak berkeberatan jika ada meja tulis yang ditinggal. Saya tidak ingin melepas milik saya, jadi yang ditinggal adalah apa yang ia setujui sejak awal. Soal tanggal, kesepakatan kita sendiri tetap berlaku.
  question: Perabot apa yang akan ditinggalkan untuk penyewa baru, dan pada tanggal berapa kunci akan diserahkan?
  terms:
    wardrobe: [lemari pakaian, lemari, lemari baju, almari, kabinet]
    piano: [piano]
    desk: [meja tulis, meja, meja kerja]
  reply: Lemari pakaian akan ditinggalkan, dan kunci akan diserahkan pada 13 Mei.
  source_hash: de95d1f34b87
  text_hash: 03aed824c937
