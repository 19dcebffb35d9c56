- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Yth. pemohon, kami pernah menulis bahwa izin memancing tahun ini akan dibagikan di perpustakaan. Langit-langitnya sedang diperbaiki, jadi sebagai gantinya petugas kami akan menerima Anda di tenda berpemanas. Harap datang pada 23 Januari. Jadwal sebelumnya, 9 Januari, dibatalkan karena stempelnya belum tiba.
  question: Di mana izin memancing akan dibagikan, dan pada tanggal berapa?
  terms:
    tent: [tenda, kemah]
    library: [perpustakaan, perpus]
  reply: Izin memancing akan dibagikan di tenda berpemanas pada 23 Januari.

  source_hash: 715f7c7854fc
  text_hash: a1df291ac725
- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    Dewan sebelumnya menyetujui 45 pohon untuk jalan setapak tepi kanal, semuanya pinus. Tukang kebun menjelaskan bahwa akarnya akan membusuk di tanah sebasah itu, dan para anggota sepakat menanam dedalu. Karena pohon ini tumbuh lebih melebar, jumlahnya dikurangi menjadi 34. Penanaman terpisah 60 pohon sipres di pemakaman tetap berjalan seperti semula. Keluhan seorang warga tentang daun yang berguguran telah dicatat.
  question: Jenis pohon apa yang akan ditanam di sepanjang jalan setapak tepi kanal, dan berapa jumlahnya?
  terms:
    willow: [dedalu, gandarusa, willow, wilow]
    pine: [pinus, tusam]
  reply: Dewan akan menanam 34 pohon dedalu di sepanjang jalan setapak tepi kanal.

  source_hash: 1961555cf1ea
  text_hash: 5bbe93502cd5
- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Yth. pedagang, Anda mengajukan permohonan untuk menjual madu mulai 1 Juli. Kantor pasar justru memberi Anda izin menjual telur, karena penjualnya lebih sedikit, dan menunda tanggal mulai Anda ke 8 Juli. Atas banding Anda, wakil kepala mengubah barang dagangannya menjadi keju dan tanggal mulainya menjadi 15 Juli. Majelis kini menyatakan bahwa wakil kepala tidak berwenang memeriksa banding, sehingga keputusannya batal seluruhnya. Setelah meninjau sendiri keputusan kantor pasar, majelis menggantinya dengan izin untuk barang yang Anda mohonkan, tetapi menguatkan penundaannya. Banding lebih lanjut tidak dimungkinkan.
  question: Apa yang kini boleh dijual pedagang itu menurut izinnya, dan mulai tanggal berapa?
  terms:
    honey: [madu]
    eggs: [telur, telor]
    cheese: [keju]
  reply: Pedagang itu diizinkan menjual madu mulai 8 Juli.
  source_hash: f672995c556f
  text_hash: b4e079ae5574
