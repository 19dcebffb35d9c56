- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    Panitia meninjau kembali hadiah bagi peserta yang menuntaskan lomba lari lumpur. Lilin yang dipilih bulan lalu tidak mendapat peminat di kalangan pelari, dan sebagai gantinya setiap orang akan mendapat handuk. Pendaftar bertambah, jadi pesanannya dinaikkan dari 120 menjadi 160. Bendahara menghela napas lalu menandatanganinya.
  question: Hadiah apa yang dipesan untuk peserta yang menuntaskan lomba, dan berapa jumlahnya?
  terms:
    towel: [handuk, tuala, anduk]
    candle: [lilin]
  reply: Panitia memesan 160 handuk untuk peserta yang menuntaskan lomba.

  source_hash: 6d19f5733236
  text_hash: a45a4db0651b
- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Para perenang, maaf atas banyaknya pesan. Sesi besok pagi tadinya akan diadakan di danau, dan tadi malam saya memindahkannya ke sungai karena gulma air. Gulmanya kini sudah dibersihkan, jadi abaikan pemindahan itu. Yang memang berubah adalah waktu mulainya, yaitu pukul 07.50. Petugas penyelamat tidak bisa datang pada jam biasa kita, pukul 07.15, dan tidak ada yang boleh masuk air tanpa dia.
  question: Di mana sesi renang besok akan diadakan, dan pukul berapa dimulai?
  terms:
    lake: [danau, telaga]
    river: [sungai]
  reply: Sesi besok akan diadakan di danau dan dimulai pukul 07.50 pagi.

  source_hash: 7b9dc2ea274f
  text_hash: 77cc6ea431fa
- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Menurut rencana musim ini, kelompok junior berlari di hutan pada hari Selasa. Kelompok senior mendapat pantai. Hari mereka adalah Jumat. Sejak itu, rute kelompok junior ditutup karena penebangan pohon, dan kedua kelompok bertukar hari agar sesuai dengan jadwal sekolah. Kelompok junior ditawari padang rumput, tetapi pelatih mereka berkata ia hanya akan menerimanya jika kelompok senior menolak berbagi tempat. Kelompok senior menggerutu selama satu jam lalu setuju berbagi. Permintaan orang tua untuk hari Minggu dikabulkan, lalu ditarik oleh para orang tua sendiri, sehingga pertukaran itu tetap berlaku.
  question: Di mana kelompok junior akan berlari, dan pada hari apa?
  terms:
    beach: [pantai, pesisir, tepi laut]
    forest: [hutan, rimba]
    meadow: [padang rumput, padang, lapangan rumput]
  reply: Kelompok junior akan berlari di pantai pada hari Jumat.
  source_hash: 12726b4dced2
  text_hash: dd7c04c8b4b2
