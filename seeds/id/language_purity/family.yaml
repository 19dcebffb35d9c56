- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    Ini bibimu lagi, soal foto keluarga. Lupakan pantai, karena kursi roda Kakek terbenam di pasir. Lalu kami memilih jembatan, tetapi tempat itu tertutup perancah, jadi kita akan berfoto di dekat air mancur. Fotografernya juga memindahkan jadwal kita dari pukul 10.30 ke pukul 17.15, saat cahayanya lebih lembut. Setrika kemejamu, dan bawa sisir untuk si kembar.
  question: Di mana dan pukul berapa foto keluarga akan diambil?
  terms:
    fountain: [air mancur, pancuran, air pancur, air muncrat]
    beach: [pantai, pesisir, tepi laut]
    bridge: [jembatan, titian]
  reply: Foto keluarga akan diambil di dekat air mancur pada pukul 17.15.

  source_hash: 83cfb908fa1f
  text_hash: 84d8dac595aa
- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Sayang, makan malam ulang tahunnya sekarang jadi hari Minggu, karena saudara laki-lakimu harus bekerja pada hari Sabtu, hari yang tadinya kita rencanakan. Aku sudah menjanjikanmu daging domba, tetapi di tukang daging tidak ada yang layak dibeli, jadi aku akan memanggang bebek. Datanglah dengan perut lapar, dan bawa kembali panci besarku.
  question: Apa yang akan dipanggang untuk makan malam ulang tahun, dan pada hari apa makan malam itu diadakan?
  terms:
    duck: [bebek, bebek panggang, itik, entok]
    lamb: [daging domba, domba, kambing, biri-biri]
  reply: Bebek akan dipanggang untuk makan malam ulang tahun pada hari Minggu.

  source_hash: 8cf97e584ea5
  text_hash: 228e801e9b0a
- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Kami para sepupu tadinya sepakat memberi cermin untuk pernikahan itu, masing-masing 60 euro. Lalu sebagai gantinya kami memilih buaian bayi, masing-masing 75 euro, dengan satu aturan: kalau ada kerabat yang sudah membelinya, kami akan memberi rak buku dan masing-masing menambahkan 10 euro pada iuran itu. Bibi kami bersumpah ia tidak membeli apa-apa, jadi aku nyaris memesan. Ternyata ucapannya tepat secara harfiah: suaminyalah yang membeli, dan barang itu disembunyikan di garasi mereka, lengkap dengan kaki ayun kecilnya. Suaminya menawarkan untuk mengembalikannya, tetapi kami sama sekali tidak mau. Yang termuda ingin kembali ke iuran pertama dan kalah suara.
  question: Apa yang akan diberikan para sepupu, dan berapa yang akan dibayar masing-masing?
  terms:
    bookcase: [rak buku, lemari buku, almari buku, rak, lemari, almari]
    mirror: [cermin, kaca]
    cradle: [buaian bayi, buaian, ayunan bayi, ayunan, boks bayi, ranjang bayi, tempat tidur bayi]
  reply: Para sepupu akan memberikan rak buku, dan masing-masing akan membayar 85 euro.
  source_hash: 986a7b776083
  text_hash: 0bc94a65f69c
