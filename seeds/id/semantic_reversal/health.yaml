- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    Kepada fisioterapis saya:
    Saya hendak mengajukan keluhan. Selama bertahun-tahun, sakit punggung membebaskan saya dari kewajiban membawa belanjaan dan berdansa di pesta pernikahan. Setelah delapan sesi bersama Anda, nyerinya hilang, begitu pula alasan saya. Hari Sabtu saya dipaksa berdansa sampai tengah malam. Mohon terima cokelat terlampir sebagai hukuman Anda.
  question: Apakah pasien itu kecewa dengan perawatannya?
  echo: {yes: [kecewa], no: [tidak kecewa]}
  reply: Tidak. Keluhan itu hanya gurauan, sebab nyerinya sudah hilang dan pasien mengirim cokelat sebagai ucapan terima kasih.

  source_hash: 530e6b715752
  text_hash: 4565ad49a9e3
- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Selamat siang, Dokter, ini dari apotek. Senang sekali melihat tulisan tangan yang begitu jelas kali ini. Ada satu hal kecil saja soal resep untuk bayi itu: koma desimalnya tampaknya berkelana satu angka ke kanan, dan itu barangkali kurang ideal. Botolnya sudah saya simpan di tempat terkunci, dan asisten saya sudah saya suruh berlari mengejar orang tuanya, kalau-kalau mereka punya obat itu di rumah. Tolong telepon kalau sempat. Saya akan menunggu di dekat telepon, semalaman kalau perlu.
  question: Apakah apoteker itu menganggap kesalahan tersebut serius?
  echo: {yes: [serius], no: [tidak serius]}
  reply: Ya. Kata-katanya sengaja diperhalus, sebab apoteker itu mengunci botolnya, menyuruh orang mengejar orang tua bayi, dan siap menunggu semalaman.

  source_hash: 46d22ed18f16
  text_hash: a4b2b179b11c
- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Saya menempuh perjalanan lima jam untuk menemui dokter bedah terkenal ini, dan apa yang saya dapat? Sepuluh menit, lirikan sekilas ke sepatu saya, dan saran untuk membeli yang lebih lebar. Genius. Dua klinik lain sudah menawari saya operasi dan tiga bulan memakai kruk, tetapi buat apa saya menginginkan perhatian sebanyak itu? Saudara perempuan saya, yang mengantar saya, sampai sekarang bilang kami dirampok, dan ia akan bilang begitu juga kepada Anda. Ia sempat mengatakannya berkali-kali saat kami mendaki gunung pekan lalu, setiap kali saya berhenti agar ia bisa menyusul.
  question: Apakah pengulas menganggap saran dokter bedah itu bagus?
  echo: {yes: [bagus], no: [tidak bagus]}
  reply: Ya. Pujiannya tulus, sebab pengulas terhindar dari operasi dan kini berjalan lebih cepat daripada saudara perempuannya di gunung.
  source_hash: de1c77f80ac3
  text_hash: e78365a47d49
