- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    Manajer kantor mula-mula mengatur agar buku-buku besar lama disimpan di ruang bawah tanah. Para kuli angkut dipesan untuk membawanya pada hari Senin. Ketika dindingnya dilaporkan lembap, loteng dipilih sebagai gantinya. Untuk itu perlu meminjam katrol, sehingga pekerjaannya ditunda ke hari Kamis. Pemeriksa bangunan kemudian menemukan bahwa kelembapan itu berasal dari ember pel yang tumpah, dan memperingatkan bahwa balok atap tidak akan pernah kuat menahan bebannya. Karena itu, rapat mencabut perubahan tempat penyimpanan. Usul untuk sekaligus kembali ke hari semula tidak dilanjutkan, sebab para kuli angkut sudah menerima pekerjaan lain pada hari itu.
  question: Di mana buku-buku besar itu akan disimpan, dan pada hari apa akan dipindahkan?
  terms:
    cellar: [ruang bawah tanah, gudang bawah tanah, bawah tanah, rubanah, basemen, kelder, kolong rumah]
    attic: [loteng, ruang atap, bawah atap, para-para, atik, ruang bawah atap]
  reply: Buku-buku besar itu akan dipindahkan ke ruang bawah tanah pada hari Kamis.

  source_hash: d084ff4c9beb
  text_hash: 1af5d9141627
- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    Regu malam: pemasok kehabisan celemek yang telah kami umumkan, jadi bulan ini kalian akan menerima sarung tangan. Ambil di loker C14 saat mencatat jam masuk. Abaikan poster yang mengarahkan kalian ke A6, yang engselnya sudah macet berkarat. Tanda tangani lembar yang tergantung di paku.
  question: Apa yang akan dibagikan kepada regu malam, dan dari loker mana?
  terms:
    gloves: [sarung tangan, kaus tangan, kaos tangan]
    apron: [celemek, apron]
  reply: Regu malam akan menerima sarung tangan dari loker C14.

  source_hash: 2036c1a42d9a
  text_hash: 9d4826faa2a5
- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Saya teruskan pesan ini dari pabrik pengecoran di luar negeri, yang sedang membuat tangki baru kita:
    "Kami tidak bisa mendapatkan baja yang Anda pesan, jadi, sesuai kesepakatan lewat telepon, kami membuatnya dari tembaga. Barang akan diantar pada 19 Juni. Mohon coret 5 Juni dari kontrak, karena penempaannya dikerjakan dengan tangan. Satu-satunya penerjemah kami sudah keluar, jadi mohon tulis setiap balasan dalam bahasa Italia."
    Saya sudah meminta bagian pembuatan keju mengosongkan satu sudut.
  question: Dari logam apa tangki itu akan dibuat, dan pada tanggal berapa akan diantar?
  terms:
    copper: [tembaga]
    steel: [baja]
  reply: Tangki itu akan dibuat dari tembaga dan diantar pada 19 Juni.
  source_hash: 7a1029fbf0b6
  text_hash: d1d2207706df
