- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Rekan-rekan yang terhormat, mohon kirimkan klaim penggantian biaya terakhir tahun ini paling lambat 12 Desember. Buku panduan pegawai mencantumkan 20 Desember, tetapi tim akuntansi sedang beralih ke perangkat lunak baru dan memerlukan waktu tambahan. Klaim yang disetujui akan dibayarkan pada 29 Desember seperti biasa.
  question: Paling lambat tanggal berapa klaim penggantian biaya harus dikirimkan?

  source_hash: 881a5ea2347e
  text_hash: 4559adf1c9ed
- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    Tim meninjau rapat perencanaan mingguannya, yang hingga musim semi diadakan pada hari Selasa. Rapat itu kemudian dicoba pada hari Jumat, ketika separuh pegawai bekerja dari rumah, dan sesudah itu pada hari Senin, ketika angka penjualan belum masuk. Desainer mengusulkan untuk mencoba hari Rabu. Yang lain sudah jenuh bereksperimen, dan diputuskan untuk kembali ke pengaturan sebelum kedua percobaan itu.
  question: Pada hari apa rapat perencanaan akan diadakan mulai sekarang?

  source_hash: 813207f52229
  text_hash: 6d79f2c24dca
- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Penyelia: Jaga malam pekan ini adalah tukang las pada hari Senin, tukang kayu pada hari Kamis, tukang listrik pada hari Sabtu, dan pemagang pada hari Minggu.
    Tukang las: Saya dan tukang kayu sudah bertukar malam.
    Tukang kayu: Dan setelah itu, malam yang saya dapat darinya saya tukar dengan tukang listrik.
    Pemagang: Saya sudah bertukar dengan tukang las, mengambil malam yang ia pegang setelah semua itu.
    Penyelia: Pemagang tidak bisa bekerja malam itu, ia ada kuliah keesokan paginya. Pertukarannya batal, yang lain tetap berlaku.
    Tukang listrik: Kalau begitu, bolehkah saya membatalkan pertukaran saya juga? Kunjungan saudara perempuan saya batal.
    Tukang kayu: Maaf, saya sudah telanjur membeli tiket konser.
  question: Pada hari apa giliran jaga malam tukang kayu?
  source_hash: f2bb63912c25
  text_hash: 34c1fe60df6b
