- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Merhaba, dikişleriniz için klinikten arıyoruz. Salı günü alınmaları gerekiyordu ama doktor kesiğin biraz daha iyileşmesini istiyor, bu yüzden randevunuzu cuma gününe aldık. Pansumanı kuru tutun ve çarşamba günü telefonlarımıza bakılmadığını unutmayın.
  question: Dikişler hangi gün alınacak?
  source_hash: 5f7203cd5886
  text_hash: ab4e2d3a56a4

- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Diş kliniğinden arıyoruz. Cumartesi 09:15'te diş hijyenistiyle, salı 16:20'de de dolgu için randevunuz var. Diş hekimi bir kursa çağrıldı, bu yüzden dolgu artık çarşamba 13:40'ta. Fazladan yol yapmayın diye temizliği hemen arkasına, 14:25'e koymayı denedik ama hijyenistin o günü tamamen dolu.
  question: Diş hijyenistiyle randevu haftanın hangi günü ve saat kaçta?
  source_hash: efac9d815a67
  text_hash: 1798e18a0a1e

- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Servisten arıyoruz, kan sulandırıcınızla ilgili. Size son hapınızı pazartesi almanızı, böylece cuma günkü ameliyatınızdan önce hapsız üç tam gün geçmesini söylemiştik. İki şey değişti. Ameliyat öne, çarşambaya çekildi; anestezi uzmanı da böbrek sonuçlarınıza göre hapsız iki tam günün yeteceğini söylüyor. Dört gün diyen bir mesaj almış olabilirsiniz ama o, artık kullanmadığınız bir ilaç için geçerli. Ameliyat günü de hap almayacaksınız tabii. Kan tahliliniz yine salı günü.
  question: Hasta ameliyattan önceki son hapı haftanın hangi günü almalı?
  source_hash: 7a06320b4334
  text_hash: 70f27dbae984
