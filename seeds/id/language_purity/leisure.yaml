- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    Acara musim gugur klub jalan kaki diumumkan sebagai perjalanan ke air terjun pada 12 September. Pekan lalu kami memutuskan bahwa jika batu-batu pijakan masih terendam pada pemeriksaan hari ini, kita akan menuju gua sebagai gantinya. Terlepas dari itu, acaranya akan ditunda ke 26 September kecuali petani berjanji memindahkan sapi jantannya dari jalan setapak bersama yang menjadi awal semua rute. Pengawas baru saja kembali. Air sungai sudah banyak surut, meski belum cukup untuk menampakkan satu batu pun. Petaninya ramah sekali, memberinya sekantong pir, dan tidak menjanjikan apa-apa.
  question: Ke mana tujuan acara itu sekarang, dan pada tanggal berapa?
  terms:
    cave: [gua, goa]
    waterfall: [air terjun, curug, jeram, riam]
  reply: Peserta acara itu akan pergi ke gua pada 26 September.

  source_hash: 9b1f7473f2a4
  text_hash: ab2865c631ca
- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Kelas pemula gratis akan mengajarkan drum semester ini. Brosur kami menyebut seruling, tetapi gurunya sudah pindah. Agar para pemain catur di sebelah tidak terganggu, waktu mulainya diundur dari pukul 18.00 ke pukul 19.40. Alat musik dipinjamkan, dan penyumbat telinga ada di stoples dekat pintu.
  question: Alat musik apa yang akan diajarkan di kelas pemula, dan pukul berapa kelas itu dimulai?
  terms:
    drum: [drum, dram, gendang, kendang, genderang, tambur, perkusi]
    flute: [seruling, suling, flut]
  reply: Kelas pemula akan mengajarkan drum dan dimulai pukul 19.40.

  source_hash: f21dd164bef2
  text_hash: 8ab4be572a8d
- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Untuk makan malam api unggun, aku bilang akan membuat sup labu kalau hasilnya dari kebunku cukup, dan sup bawang kalau tidak. Nah, aku baru saja membawa pulang dengan gerobak lebih banyak daripada yang sanggup kuangkat, jadi soal itu sudah beres. Sekarang aku memasak untuk 26 orang. Daftar di pintu gedung klub menyebut 18, tetapi itu ditulis sebelum para pendayung kano meminta ikut bergabung.
  question: Sup apa yang akan dibuat, dan untuk berapa orang?
  terms:
    pumpkin: [labu, labu kuning, waluh]
    onion: [bawang, bawang bombai, bawang bombay]
  reply: Sup labu akan dibuat untuk 26 orang.
  source_hash: 966405a4a961
  text_hash: 460156458a56
