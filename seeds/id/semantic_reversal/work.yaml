- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Undangan Anda untuk menyampaikan pidato pembukaan di konferensi pegawai membuat saya gembira sepanjang pekan, dan pujian itu saya terima dengan sepenuh hati. Anda bisa mengandalkan saya untuk hadir sejak menit pertama. Itulah pidato yang sejak dulu ingin saya dengar dari seseorang yang baru bergabung dengan kita, dan insinyur muda di tim saya kebetulan luang pagi itu. Silakan cetak susunan acaranya setelah Anda berbicara dengannya. Sisakan kursi untuk saya di barisan depan, tempat saya berniat menyimak setiap kata dan bertepuk tangan paling keras.
  question: Apakah penulis bersedia menyampaikan pidato pembukaan?
  echo: {yes: [bersedia, setuju], no: [tidak bersedia, tidak setuju]}
  reply: Tidak. Penulis hanya akan hadir sebagai pendengar dan mengusulkan seorang insinyur muda sebagai pembicara.

  source_hash: d8a668d2683f
  text_hash: a1660b2930a3
- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Kepada rekan tersayang yang terus memakan bekal makan siang saya: dasar monster, Anda beraksi lagi. Berarti sudah lima kali bulan ini. Saya harus makan saat minum obat, dan kemarin sepanjang sore saya merasa mau pingsan. Saya sudah melaporkannya kepada manajer, dan saya menunggu ganti ruginya.
  question: Apakah penulis marah kepada rekannya itu?
  echo: {yes: [marah], no: [tidak marah]}
  reply: Ya. Keluhannya sungguhan, sebab penulis merasa mau pingsan, sudah melapor kepada manajer, dan meminta ganti rugi.

  source_hash: f445f5878cda
  text_hash: d7028b1376ae
- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Anda bertanya apakah mantan petugas pembukuan kami merupakan pilihan yang baik untuk mengurus pembukuan Anda. Senang sekali diingatkan kembali akan pria itu. Ia tidak pernah melupakan ulang tahun siapa pun, dan tanaman di kantor tidak lagi tampak sama sejak ia pergi. Angka-angkanya selalu ditulis rapi, dan cukup banyak di antaranya yang cocok dengan angka bank. Hanya sedikit orang yang saya kenal yang menerima koreksi seriang itu, atau yang sudah begitu sering berlatih menerimanya.
  question: Apakah penulis menganggap pria itu petugas pembukuan yang cakap?
  echo: {yes: [cakap], no: [tidak cakap]}
  reply: Tidak. Penulis hanya memuji kebiasaannya yang menyenangkan dan menyiratkan bahwa angka-angkanya sering salah.
  source_hash: 8fe522ca8f12
  text_hash: 56ce056afbef
