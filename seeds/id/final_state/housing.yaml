- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    Air di seluruh gedung akan dimatikan pada hari Senin selama katup utama diganti. Pengumuman kami sebelumnya menyebut hari Kamis, tetapi kebocorannya makin parah dan tukang ledeng tidak mau menunggu. Harap isi beberapa botol pada hari Minggu malam. Tangga akan dicuci pada hari Rabu seperti biasa.
  question: Pada hari apa air akan dimatikan?

  source_hash: eb62cb24b81f
  text_hash: b12ef6f6b875
- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Yth. penyewa, ketika Anda menyampaikan pemberitahuan berhenti menyewa, kita sepakat bahwa Anda akan mengembalikan kunci pada 31 Agustus. Setelah itu Anda meminta tinggal sampai 15 September atau, jika tidak bisa, sampai 6 September. Kedua permintaan itu saya sampaikan kepada pemilik, yang bersimpati tetapi sudah menandatangani kontrak dengan keluarga yang datang pada 3 September dan tidak dapat mengabulkan satu pun. Uang jaminan Anda akan dikembalikan paling lambat 20 September.
  question: Pada tanggal berapa penyewa harus mengembalikan kunci?

  source_hash: 577a443488d4
  text_hash: 16e7d5a4adc8
- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    Dana tahun ini cukup untuk satu pekerjaan. Para anggota sebelumnya telah memilih atap. Usul untuk mengerjakan jendela sebagai gantinya diterima dengan lima suara lawan empat. Amendemen yang mendukung ketel pemanas ditarik kembali. Bendahara lalu mengingatkan bahwa salah seorang pendukung usul itu adalah penyewa, dan bahwa hanya pemilik yang boleh memberikan suara. Suara itu dicoret. Menurut peraturan, usul yang suaranya seri dinyatakan gugur, dan menurut keputusan rapat lalu, jika pilihan sebelumnya tetap berlaku tetapi belum ada kontraktor yang mengajukan penawaran harga untuknya, uangnya dialokasikan untuk lift. Sekretaris melaporkan bahwa belum ada penawaran harga apa pun yang masuk.
  question: Untuk apa dana itu akan digunakan tahun ini?
  terms:
    roof: [atap, genteng, genting]
    windows: [jendela]
    boiler: [ketel pemanas, ketel, ketel uap, pemanas, tungku]
    lift: [lift, elevator, lif]
  source_hash: 7f095a8168d0
  text_hash: fc2dbaea5640
