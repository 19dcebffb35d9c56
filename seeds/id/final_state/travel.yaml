- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Kantor pelabuhan: Karena angin kencang, feri Anda ke pulau akan berangkat pada hari Rabu pukul 11.25, bukan pada hari Senin pukul 08.15.
    Kantor pelabuhan: Ralat: pesan kami seharusnya berbunyi hari Kamis pukul 09.50.
    Penumpang: Di papan di dermaga tertulis hari Sabtu pukul 16.40. Apakah itu kapal kami?
    Kantor pelabuhan: Itu kapal yang kembali. Namun, ralat kami hanya separuh benar. Kami tidak punya alasan untuk mengubah hari yang mula-mula kami umumkan sebagai pengganti, tetapi jam yang diralat tetap berlaku. Mohon maaf atas kekacauan ini.
  question: Pada hari apa dan pukul berapa feri berangkat ke pulau?

  source_hash: 68cc990243c1
  text_hash: 8f2702ecdf46
- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Kepada penumpang bus malam tujuan pesisir: pada tiket Anda tertera jalur C4, yang ditutup untuk pengaspalan ulang. Silakan bawa bagasi Anda ke jalur A17, tempat sopir akan mencatat kehadiran Anda. Jangan mengantre di jalur A12, yang melayani bus antar-jemput bandara, atau di jalur D9, yang khusus untuk kedatangan.
  question: Dari jalur mana bus malam tujuan pesisir berangkat?

  source_hash: 663b490d061e
  text_hash: d15b6ec96ed0
- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Halo semua, pondok gunung akhirnya menjawab soal rencana kita bermalam di sana, yang sudah kupesan untuk 14 Juli. Pengelolanya menulis, "Badai menerbangkan sebagian atap kami, jadi rombongan Anda saya pindahkan ke 21 Juli. Jika itu tidak memungkinkan, saya juga punya tempat tidur pada 28 Juli. Mohon balas dalam bahasa Swedia, karena rekan saya yang mengurus pemesanan dan ia tidak bisa membaca bahasa lain." Aku sudah bilang kepada mereka bahwa yang pertama dari kedua pilihan itu cocok untuk kita. Aku perlu uang patungan kalian paling lambat 30 Juni.
  question: Pada tanggal berapa rombongan itu akan menginap di pondok gunung?
  source_hash: 95f8b22727e2
  text_hash: eda7e9386647
