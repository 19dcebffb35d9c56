- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Yth. pemilik rumah,
    Terima kasih banyak telah mengirim orang-orang yang membawa palu saat fajar di hari libur saya. Sungguh cara bangun tidur yang luar biasa. Saya memang sudah memohon kunjungan seawal yang bisa Anda usahakan karena badai sedang mendekat, dan mereka sudah selesai serta menyapu tangga sebelum tetes pertama jatuh. Hujan deras turun semalaman dan ember-ember saya tetap di dalam lemari. Saya pasti akan mengingat ini ketika tiba waktunya memperpanjang sewa.
  question: Apakah penyewa puas dengan penanganan perbaikan itu?
  echo: {yes: [puas], no: [tidak puas]}
  reply: Ya. Ucapan terima kasihnya tulus, karena penyewa sendiri meminta kunjungan seawal mungkin dan perbaikan itu mencegah air hujan masuk.

  source_hash: cf55064adbf9
  text_hash: 518dc5aae10b
- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Penyewa lantai dua: Agen sudah berjanji pemanasnya akan diperbaiki sebelum musim dingin. Kedengarannya dia sungguh-sungguh. Menurut Anda, itu akan terlaksana?
    Penyewa lantai lima: Saya percaya penuh kepadanya. Itu sama pastinya dengan lift baru.
    Penyewa lantai dua: Saya baru pindah ke sini bulan lalu. Kapan dia menjanjikan itu?
    Penyewa lantai lima: Waktu saya mengandung anak laki-laki saya. Sekarang anak itu yang membawakan belanjaan saya naik tangga.
  question: Apakah penyewa lantai lima percaya bahwa pemanas akan diperbaiki sebelum musim dingin?
  echo: {yes: [percaya], no: [tidak percaya]}
  reply: Tidak. Penyewa itu menyamakannya dengan lift yang dijanjikan bertahun-tahun lalu dan tidak pernah ada.

  source_hash: e0b3519639c1
  text_hash: 52e5f7e5ee58
- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Kamu ingin tahu pendapat Ayah tentang tembok yang kamu bangun, dan apakah kamu perlu tersinggung. Ingat, ia jadi tukang batu selama empat puluh tahun, dan katedral saja ia sebut "cukup rapi". Pekerjaan yang tidak disukainya selalu ia sebut "bagus sekali", lalu ia bicara soal cuaca. Nah, ia menyusuri tembokmu dua kali dengan waterpasnya, pelan sekali, lalu berkata, "Aku pernah lihat yang lebih buruk." Aku bertanya apakah tembok itu bagus sekali. "Aku tidak akan bilang begitu," katanya, lalu ia bertanya siapa yang mengajarimu.
  question: Apakah sang ayah menganggap tembok itu bermutu?
  echo: {yes: [bermutu], no: [tidak bermutu]}
  reply: Ya. Darinya, komentar yang pelit adalah pujian besar, dan ia menolak memakai ungkapan yang ia khususkan untuk pekerjaan yang tidak disukainya.
  source_hash: 42576aa94a85
  text_hash: cfade586eb81
