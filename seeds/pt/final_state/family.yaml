- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Eu sei que prometi ao vovô um bolo de morango, mas os da feira estavam mofados, e as cerejas custam uma fortuna. Aí a vizinha apareceu com uma sacola de limões do pé dela, e foram eles que acabaram indo para a massa. Agora está esfriando. Você pode trazer as velas?
  question: Que fruta leva o bolo do vovô?
  terms:
    strawberry: [morango, moranguinho]
    cherry: [cereja, ginja]
    lemon: [limão, limões, limão-siciliano, limões-sicilianos, limão-taiti]
  source_hash: 45bad68226d2
  text_hash: bfd685043edd

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Sou eu, não ouça isto no viva-voz. O patinete do aniversário dela não está mais na garagem, porque ela entrou lá procurando os patins. Desci com ele para o porão, mas a caixa começou a amolecer com a umidade. Sua mãe disse para tentar a varanda, como se a menina nunca olhasse pela janela. Então acabei de carregá-lo até o sótão, e minhas costas dizem que é lá que ele fica.
  question: Onde o patinete está escondido agora?
  terms:
    garage: [garagem, garagens]
    cellar: [porão, cave, adega, subsolo]
    balcony: [varanda, sacada, terraço, balcão]
    attic: [sótão, ático, água-furtada, águas-furtadas, mansarda, desvão]
  source_hash: 370c3586a50f
  text_hash: 3be7d74e20d7

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Irmã: O almoço do aniversário de casamento está reservado para 6 de junho.
    Irmão: Nessa data estou no exterior. Liguei e mudei para 13 de junho.
    Irmã: Eu não tinha visto isso, liguei depois de você e mudei para 27 de junho.
    Irmão: Acabaram de me ligar, confusos. Mantiveram a minha mudança e acharam que a sua era de um segundo grupo. Pedi que cancelassem a minha.
    Irmã: Ah, não. Agora há pouco pedi que cancelassem a minha.
    Mãe: Cancelaram as duas, e essas mesas já se foram. Peguei a única que sobrou, em 20 de junho, e ninguém mais liga para lá.
    Irmão: Será que podemos perguntar pelo dia original? Minha viagem foi cancelada.
    Mãe: O que foi que eu acabei de dizer?
  question: Em que data será o almoço do aniversário de casamento?
  source_hash: 05483c349ab9
  text_hash: 8e8e51421539
