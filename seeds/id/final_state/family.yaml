- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Aku tahu aku sudah menjanjikan kue stroberi kepada Kakek, tetapi yang di pasar berjamur, dan ceri mahalnya bukan main. Lalu tetangga datang membawa sekantong lemon dari pohonnya, jadi itulah yang kupakai sebagai gantinya. Sekarang kuenya sedang didinginkan. Bisa bawakan lilin?
  question: Buah apa yang ada di dalam kue Kakek?
  terms:
    strawberry: [stroberi, strawberi, arbei]
    cherry: [ceri, kersen]
    lemon: [lemon, jeruk lemon, limau, limun, sitrun, jeruk sitrun, jeruk nipis, sitrus, jeruk limau]
  source_hash: 45bad68226d2
  text_hash: 0b60e719774f

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Ini aku, jangan putar pesan ini lewat pengeras suara. Skuter hadiah ulang tahunnya sudah tidak di garasi lagi, karena dia masuk ke sana mencari sepatu rodanya. Aku membawanya turun ke ruang bawah tanah, tetapi kardusnya mulai lembek karena lembap. Ibumu menyuruh mencoba balkon, seolah-olah anak itu tidak pernah melihat ke luar jendela. Jadi barusan kuangkut naik ke loteng, dan kata punggungku di situlah tempatnya seterusnya.
  question: Di mana skuter itu disembunyikan sekarang?
  terms:
    garage: [garasi]
    cellar: [ruang bawah tanah, gudang bawah tanah, bawah tanah, rubanah, basemen, kelder, kolong rumah]
    balcony: [balkon, teras, beranda]
    attic: [loteng, ruang loteng, ruang atap, bawah atap, para-para, atik, ruang bawah atap]
  source_hash: 370c3586a50f
  text_hash: 9b2571fd7a45

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Saudara perempuan: Makan siang ulang tahun pernikahan sudah dipesan untuk 6 Juni.
    Saudara laki-laki: Saat itu aku di luar negeri. Aku sudah menelepon dan memindahkannya ke 13 Juni.
    Saudara perempuan: Aku belum lihat pesan itu, dan aku menelepon sesudah kamu lalu memindahkannya ke 27 Juni.
    Saudara laki-laki: Mereka baru saja menelepon, kebingungan. Perubahanku mereka pertahankan, dan punyamu mereka kira rombongan kedua. Aku suruh mereka membatalkan punyaku.
    Saudara perempuan: Aduh. Semenit yang lalu aku suruh mereka membatalkan punyaku.
    Ibu: Dua-duanya mereka lakukan, dan meja-meja itu sudah diambil orang. Ibu sudah mengambil satu-satunya yang tersisa, pada 20 Juni, dan tidak ada yang boleh menelepon mereka lagi.
    Saudara laki-laki: Bisakah kita tanyakan hari yang semula? Perjalananku batal.
    Ibu: Ibu barusan bilang apa?
  question: Pada tanggal berapa makan siang ulang tahun pernikahan itu diadakan?
  source_hash: 05483c349ab9
  text_hash: 014b9b42d9bf
