- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Bapak dan Ibu yang terhormat, hewan peliharaan kelas kita nanti adalah kura-kura. Anak-anak tadinya memilih kelinci, tetapi ternyata bulu membuat beberapa dari mereka bersin. Peternaknya dijadwalkan datang hari Rabu, tetapi meminta datang hari Senin saja, dan kami sudah setuju. Daun selada yang tersisa akan kami terima dengan senang hati.
  question: Hewan apa yang akan didapat kelas itu, dan pada hari apa peternaknya datang?
  terms:
    tortoise: [kura-kura, kura, penyu, baning]
    rabbit: [kelinci, terwelu]
  reply: Kelas itu akan mendapat kura-kura, dan peternaknya datang pada hari Senin.

  source_hash: 7bd27fc9416b
  text_hash: 32c316f3e9dd
- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Yth. orang tua murid, putra Anda mula-mula mendapat peran serigala dalam drama musim semi kami, tetapi menggeram membuat tenggorokannya sakit. Dengan gembira ia kini mengambil peran burung hantu. Di antara keduanya ia sempat sepekan menjadi katak, jadi mohon berhenti menjahit apa pun yang berwarna hijau. Kami memerlukan kostumnya paling lambat 16 April, bukan 22 April seperti tertulis dalam surat terakhir, karena fotografer datang lebih awal.
  question: Hewan apa yang akan diperankan anak laki-laki itu, dan paling lambat tanggal berapa kostumnya diperlukan?
  terms:
    owl: [burung hantu, celepuk, pungguk]
    wolf: [serigala, srigala]
    frog: [katak, kodok]
  reply: Anak itu akan memerankan burung hantu, dan kostumnya diperlukan paling lambat 16 April.

  source_hash: 9e7699c36fc5
  text_hash: ae7bf610ea26
- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    Kelas semula berencana membuat gunung berapi untuk pameran, dan menyerahkannya pada 3 Desember. Dalam pemungutan suara baru, yang bersifat mengikat, kincir angin mengalahkan kapal selam dengan selisih satu suara. Sekretaris lalu menemukan tiga surat suara yang belum dihitung, semuanya untuk pihak yang kalah, dan membalik hasilnya. Guru menyatakan dua di antaranya tidak sah karena ganda, dan mengingatkan semua orang bahwa jika seri, yang menang adalah model yang lebih murah, yaitu yang tidak memerlukan tangki air. Ia memperpanjang tenggatnya sampai 7 Desember. Tanggal 15 Desember yang ia tulis di papan sesudahnya adalah salah tulis, dan sudah ia hapus.
  question: Model apa yang akan dibuat kelas itu, dan pada tanggal berapa harus diserahkan?
  terms:
    windmill: [kincir angin, kincir, turbin angin, kilang angin, penggilingan]
    volcano: [gunung berapi, gunung api, gunungapi, vulkan]
    submarine: [kapal selam]
  reply: Kelas itu akan membuat kincir angin, yang harus diserahkan pada 7 Desember.
  source_hash: 458e173b148a
  text_hash: 5a0121acf2d1
