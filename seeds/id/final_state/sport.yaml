- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Kabar buruk, tim: lampu sorotnya rusak, jadi kita tidak mungkin berlatih pada hari Kamis pukul 19.45. Pengurus lapangan sudah mencarikan kita jadwal saat hari terang, dan kita akan berada di lapangan yang sama pada hari Minggu pukul 10.30. Bawa kedua kaus dan air yang banyak.
  question: Pada hari apa dan pukul berapa tim itu akan berlatih?

  source_hash: 5a0a49f2b09d
  text_hash: 05655b471ce0
- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    Lomba lari musim gugur klub sedianya diadakan di pantai, asalkan patroli laut menyetujui rutenya. Jika tidak, lomba akan dipindahkan ke hutan, atau ke stadion apabila para jagawana juga berkeberatan. Patroli laut kini telah menolak permohonan kita, sedangkan para jagawana mengirim surat untuk mengucapkan selamat berlomba. Piknik sesudahnya diadakan di tepi danau, apa pun yang terjadi.
  question: Di mana lomba lari musim gugur akan diadakan?
  terms:
    beach: [pantai, pesisir, tepi laut]
    forest: [hutan, rimba]
    stadium: [stadion, arena, gelanggang]
    lake: [danau, telaga]
  source_hash: 87bf6264b6d8
  text_hash: 61a59589f567

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Para pelari estafet, menurut jadwal acara, final kalian pukul 15.20, selalu dua puluh lima menit setelah lari gawang dimulai. Lari gawang ditunda setengah jam karena hujan, lalu penyiar mengumumkan bahwa nomor itu ditunda empat puluh menit lagi. Ia baru saja meralat ucapannya: penundaan tambahannya lima belas menit, dan yang empat puluh itu untuk lompat jauh, yang kini pukul 16.30. Saya sudah meminta wasit menunda giliran kita sampai pukul 17.00 supaya atlet lompat jauh kita bisa ikut lari, tetapi sia-sia. Temui saya di tenda pukul 15.10.
  question: Pukul berapa final estafet akan dimulai?
  source_hash: 88f747ab11aa
  text_hash: 042cdc6c5b20
