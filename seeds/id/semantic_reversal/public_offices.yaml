- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    Dewan membahas pembukaan perpustakaan hingga malam hari. Wakil wali kota berkata, "Apa gunanya perpustakaan yang tutup sebelum orang pulang kerja? Apakah anak-anak harus mengerjakan pekerjaan rumah di bawah lampu jalan? Adakah cara yang lebih murah untuk memberi manfaat bagi kota ini?"
  question: Apakah wakil wali kota mendukung pembukaan pada malam hari?
  echo: {yes: [mendukung, mendukungnya], no: [tidak mendukung, tidak mendukungnya]}
  reply: Ya. Pertanyaan-pertanyaannya bersifat retoris dan semuanya menegaskan bahwa perpustakaan sebaiknya buka lebih lama.

  source_hash: c20535298c1a
  text_hash: 9e0ffc4c0e4e
- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Saya harus mengucapkan selamat kepada petugas yang mengembalikan formulir pensiun saya sampai tiga kali. Sungguh jeli matanya. Kali pertama ia menemukan tanda tangan yang kurang, dan kali kedua tanggal yang salah. Kali ketiga ia melihat bahwa saya melewatkan sebelas tahun masa kerja di pabrik pengalengan, yang sama sekali tidak saya sangka ikut dihitung. Hasilnya, pensiun saya naik hampir sepertiga. Saya sungguh berharap para atasannya tahu persis bagaimana ia menghabiskan waktunya.
  question: Apakah penulis berterima kasih kepada petugas itu?
  echo: {yes: [berterima kasih], no: [tidak berterima kasih]}
  reply: Ya. Ucapan selamatnya tulus, karena pemeriksaan petugas itu menaikkan pensiun penulis hampir sepertiga.

  source_hash: e29a031e9e63
  text_hash: 29e29a7bfe89
- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Ketika ditanya sikapnya mengenai jembatan penyeberangan, bendahara berkata, "Siapa yang bisa menentang sebuah jembatan? Siapa yang tega menghalangi anak-anak kita mendapat jalan aman ke sekolah? Itulah yang terus ditanyakan ketua kepada kita, dan memang sangat menggugah. Bolehkah saya menambahkan beberapa pertanyaan saya sendiri? Anak mana yang tinggal di seberang sungai? Bukankah sekolah sudah pindah ke sisi ini tahun lalu? Dan bukankah suatu kebetulan yang menyenangkan bahwa satu-satunya bangunan di sana adalah restoran milik ketua?"
  question: Apakah bendahara percaya bahwa jembatan penyeberangan itu diperlukan untuk anak-anak sekolah?
  echo: {yes: [percaya], no: [tidak percaya]}
  reply: Tidak. Ia hanya mengutip seruan ketua, dan pertanyaannya sendiri menyiratkan bahwa jembatan itu hanya akan berguna bagi restoran ketua.
  source_hash: 83129ac3736a
  text_hash: 741b6070435f
