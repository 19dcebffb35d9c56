- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Kamu meminta pendapat saya secara keseluruhan tentang esai sejarahmu. Marginnya sangat rata, judulnya dieja dengan benar, dan halaman-halamannya distaples dengan kuat. Panjangnya pun, tidak diragukan lagi, sesuai ketentuan. Saya sudah berusaha keras mencari kelebihan lainnya, dan dapat saya tambahkan bahwa esai itu diserahkan tepat waktu.
  question: Apakah guru itu menganggap esai tersebut bagus?
  echo: {yes: [bagus], no: [tidak bagus]}
  reply: Tidak. Guru itu hanya memuji hal sepele seperti margin dan staples, dan tidak menemukan apa pun yang bagus dalam isinya.

  source_hash: d9c69c14a1f5
  text_hash: 6fee46bbb8dc
- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Terima kasih telah meminta saya membimbing tesis Anda. Proposalnya sangat menarik, dan rekan saya yang mana pun akan beruntung mendapatkan Anda. Seperti Anda ketahui, permintaan yang masuk jauh lebih banyak daripada yang bisa saya terima, dan tahun ini saya hanya punya tempat untuk satu mahasiswa. Pilihannya berat, dan sepanjang pagi saya menulis surat kepada mereka yang terpaksa saya kecewakan. Surat yang menyenangkan saya sisakan untuk yang terakhir. Bawalah daftar bacaan Anda hari Senin; meja di dekat jendela kosong.
  question: Apakah mahasiswa itu harus mencari pembimbing lain?
  echo: {yes: [harus, perlu], no: [tidak harus, tidak perlu]}
  reply: Tidak. Pujiannya tulus, dan dosen itu telah memilih mahasiswa ini serta menawarkan meja dan pertemuan pada hari Senin.
  source_hash: 2119a9edc4a5
  text_hash: 023a16c26a8e
