- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    Sekretaris mengingatkan bahwa permohonan izin lapak pasar semula harus masuk paling lambat 6 Maret. Karena formulirnya terlambat dicetak, komite memperpanjangnya sampai 19 Maret dalam sidang terakhirnya. Wakil pedagang mengusulkan perpanjangan lagi sampai 9 April, dan beberapa anggota menyatakan dukungan dengan hangat. Usul itu gagal meraih suara mayoritas. Izin akan dibagikan mulai 23 April.
  question: Kapan batas waktu pengajuan permohonan izin lapak?

  source_hash: b22173e5fdfe
  text_hash: 978abc7a32d6
- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    Loket paspor dibuka untuk umum dari Senin sampai Jumat. Selama bertahun-tahun loket ini buka hingga malam pada hari Selasa, tetapi malam itu kini diperlukan untuk pelatihan pegawai. Mulai saat ini, sebagai gantinya, warga yang tidak dapat datang pada jam kerja dapat kami layani hingga malam pada hari Kamis.
  question: Pada hari apa loket paspor kini buka hingga malam?

  source_hash: ee1bfad7c155
  text_hash: 2141a799db93
- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Keputusan kami mengenai denda parkir Anda bertanggal 3 November dan diposkan pada 5 November. Permohonan banding harus sampai kepada kami paling lambat sepuluh hari setelah Anda menerima keputusan lengkap. Anda menandatangani tanda terima amplopnya pada 8 November, tetapi mengeluhkan ada satu halaman yang kurang, dan keluhan itu benar. Halaman itu kami poskan pada 11 November, dan Anda menandatangani tanda terimanya dua hari kemudian. Salinan lengkap yang Anda ambil pada 17 November adalah duplikat dan tidak memulai jangka waktu baru. Kami juga tidak dapat mengabulkan perpanjangan sampai 30 November yang Anda minta. Akhir pekan dan hari libur dihitung seperti hari lainnya.
  question: Paling lambat tanggal berapa permohonan banding dapat sampai di kantor itu tepat waktu?
  source_hash: 2585afe63c34
  text_hash: 5b87dcc0895d
