- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Halo, ini bagian fisioterapi. Pinggul Anda pulih dengan begitu baik sehingga kami akan meminjami Anda tongkat, alih-alih kruk yang pernah kita bicarakan. Anda bisa mengambilnya pada hari Selasa. Saya tahu sebelumnya kami bilang hari Jumat, tetapi saat itu gudang akan ditutup untuk dicat.
  question: Apa yang akan dipinjam pasien, dan pada hari apa barang itu bisa diambil?
  terms:
    cane: [tongkat, tongkat jalan]
    crutches: [kruk, tongkat ketiak, tongkat kruk, penopang ketiak]
  reply: Pasien akan meminjam tongkat dan bisa mengambilnya pada hari Selasa.

  source_hash: a15d8c6f39a6
  text_hash: c32a914e959c
- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Yth. pasien, setelah melihat hasil pemindaian Anda, dokter bedah akan mengoperasi bahu Anda dan telah membatalkan rencana mengoperasi lutut Anda. Operasinya dipindahkan dari hari Senin ke hari Rabu. Anda bertanya apakah bisa hari Kamis, agar putri Anda dapat mengantar; sayangnya jadwal kamar operasi saat itu sudah penuh. Dengan senang hati kami akan mengatur kendaraan untuk mengantar Anda pulang.
  question: Bagian tubuh mana yang akan dioperasi, dan pada hari apa?
  terms:
    shoulder: [bahu, pundak]
    knee: [lutut, dengkul]
  reply: Bahu pasien akan dioperasi pada hari Rabu ini.

  source_hash: 993e1c3091df
  text_hash: 6288c7abf225
- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    Bagian dapur, ini soal makan malam nanti. Ranjang dekat jendela tercatat mendapat ikan pukul 18.30. Ibu di ranjang dekat pintu tercatat mendapat nasi. Nampannya dijadwalkan diantar pukul 17.20. Lalu saya meminta kalian memberi ranjang dekat jendela kacang lentil pukul 19.10. Batalkan itu, karena yang saya baca ternyata catatan pekan lalu. Kabar yang sebenarnya, kedua ibu itu sudah bertukar ranjang, dan yang kini di dekat jendela dipindahkan ke sana agar mendapat cahaya. Makanan dan jamnya mengikuti pasien, bukan ranjang. Ia meminta giliran makan tetangganya yang lebih lambat, tetapi obatnya tidak memungkinkan.
  question: Apa yang akan disantap untuk makan malam oleh pasien yang kini di dekat jendela, dan pukul berapa?
  terms:
    rice: [nasi, beras, pilaf]
    fish: [ikan]
    lentils: [kacang lentil, lentil, miju-miju, miju]
  reply: Pasien yang kini di dekat jendela akan makan nasi pada pukul 17.20.
  source_hash: 74ee853f086c
  text_hash: 2f699b2b49e4
