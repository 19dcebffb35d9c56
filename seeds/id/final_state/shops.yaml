- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Kuitansi Anda menyebutkan bahwa lemari pakaian akan diantar pada 8 Oktober. Sayangnya, pintu-pintu cerminnya tiba dalam keadaan retak, dan pemasok menjanjikan yang baru pada 13 Oktober, lalu menundanya empat hari. Kami mengantar tiga hari setelah pintunya sampai kepada kami, dengan menghitung setiap hari kalender. Anda bertanya apakah kami bisa membawa rangkanya pada 15 Oktober dan memasang pintunya kemudian, tetapi tukang pasang kami hanya mau membawanya dalam keadaan lengkap. Pagi ini pemasok memastikan bahwa pintunya akan tiba di sini sehari lebih awal daripada tanggal yang telah direvisinya. Meja samping tempat tidur Anda tidak terpengaruh dan tetap datang pada 11 Oktober.
  question: Pada tanggal berapa lemari pakaian itu akan diantar?

  source_hash: 8a0f1dbcbed9
  text_hash: b45d267b980d
- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Halo, ini tukang sepatu, soal sepatu bot yang Anda titipkan pada 3 Februari. Di nota Anda tertulis sepatunya selesai pada 9 Februari, tetapi saya dikirimi sol yang salah dan harus memesan lagi. Maaf, ya. Anda bisa datang mengambilnya pada 17 Februari, dan saya beri bonus tali sepatu baru.
  question: Pada tanggal berapa sepatu bot itu akan selesai?

  source_hash: da2eead94b46
  text_hash: cae770ef2709
- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Tiga bintang. Saya memesan sofa ini dalam warna abu-abu dan sebulan kemudian diberi tahu bahwa kainnya sudah berhenti diproduksi. Saya mengalah dan memilih kuning, tetapi yang diantar merah. Harus diakui, manajernya datang sendiri, menyuruh sofa itu diangkut, dan mempersilakan saya memilih lagi. Sofa hijau yang tiba pekan lalu sangat nyaman, dan akan tetap saya pakai.
  question: Apa warna sofa yang dimiliki pengulas sekarang?
  terms:
    grey: [abu-abu, abu, kelabu]
    yellow: [kuning]
    red: [merah]
    green: [hijau, ijo]
  source_hash: eadf65d324ca
  text_hash: f655aa24bcad
