- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Halo, kami dari klinik, menelepon soal jahitan Anda. Jahitan itu sedianya dilepas hari Selasa, tetapi dokter ingin lukanya pulih sedikit lebih lama, jadi sebagai gantinya kami menjadwalkan Anda hari Jumat. Jaga perbannya tetap kering, dan ingat bahwa telepon kami tidak diangkat pada hari Rabu.
  question: Pada hari apa jahitan itu akan dilepas?

  source_hash: 5f7203cd5886
  text_hash: c60a4477f240
- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Ini dari klinik gigi. Anda punya janji dengan perawat gigi pada hari Sabtu pukul 09.15 dan penambalan pada hari Selasa pukul 16.20. Dokter gigi dipanggil mengikuti pelatihan, jadi penambalannya kini hari Rabu pukul 13.40. Kami sudah mencoba menjadwalkan pembersihan gigi tepat sesudahnya, pukul 14.25, agar Anda cukup datang sekali, tetapi jadwal perawat gigi hari itu sudah penuh.
  question: Pada hari apa dan pukul berapa janji temu dengan perawat gigi?

  source_hash: efac9d815a67
  text_hash: 849b558b87f0
- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Ini dari bangsal, soal obat pengencer darah Anda. Sebelumnya kami meminta Anda minum tablet terakhir pada hari Senin, sehingga ada tiga hari penuh tanpa tablet sebelum operasi Anda pada hari Jumat. Ada dua hal yang berubah. Operasinya dimajukan ke hari Rabu, dan menurut dokter anestesi, dengan hasil pemeriksaan ginjal Anda, dua hari penuh tanpa tablet sudah cukup. Anda mungkin menerima pesan singkat yang menyebut empat hari, tetapi itu anjuran untuk obat yang sudah tidak Anda minum. Pada hari operasi tentu saja Anda juga tidak minum tablet. Tes darah Anda tetap hari Selasa.
  question: Pada hari apa pasien harus minum tablet terakhir sebelum operasi?
  source_hash: 7a06320b4334
  text_hash: c53f76cd2718
