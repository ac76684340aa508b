- name: Facão
  type: riftWeapon
  icon: rift/machete
  folder: Armas
  system:
    kind: weapon
    pair: { first: impeto, second: graca }
    formula: "1d8"
    range: adjacente
    description: Abre trilha, coco e carapaça.
    example: true
- name: Marreta de demolição
  type: riftWeapon
  icon: rift/flat-hammer
  folder: Armas
  system:
    kind: weapon
    pair: { first: impeto, second: conexao }
    formula: "1d10"
    range: adjacente
    description: Lenta na subida, indiscutível na descida.
    example: true
- name: Faca de mergulho
  type: riftWeapon
  icon: rift/bowie-knife
  folder: Armas
  system:
    kind: weapon
    pair: { first: graca, second: astucia }
    formula: "1d6+1"
    range: adjacente
    description: Vai presa à canela e nunca enferruja.
    example: true
- name: Lança de vergalhão
  type: riftWeapon
  icon: rift/stone-spear
  folder: Armas
  system:
    kind: weapon
    pair: { first: impeto, second: astucia }
    formula: "1d6"
    range: estendido
    description: Dois metros de ferro de obra, afiados no meio-fio.
    example: true
- name: Chicote de cabo de aço
  type: riftWeapon
  icon: rift/whip
  folder: Armas
  system:
    kind: weapon
    pair: { first: graca, second: encanto }
    formula: "1d6"
    range: estendido
    description: Metade do estrago é o estalo.
    example: true
- name: Arco de polia
  type: riftWeapon
  icon: rift/bow-arrow
  folder: Armas
  system:
    kind: weapon
    pair: { first: graca, second: astucia }
    formula: "1d6"
    range: longo
    description: Silencioso, o que lá dentro vale mais do que potência.
    example: true
- name: Lança-arpão
  type: riftWeapon
  icon: rift/harpoon-chain
  folder: Armas
  system:
    kind: weapon
    pair: { first: astucia, second: impeto }
    formula: "1d8"
    range: curto
    description: Foi feito para peixe grande. Serve.
    example: true
- name: Estilhaço de fenda
  type: riftWeapon
  icon: rift/crystal-shine
  folder: Armas
  system:
    kind: weapon
    pair: { first: conexao, second: astucia }
    formula: "1d6"
    range: medio
    description: Um caco do outro lado, que dispara quando quem o segura se concentra.
    example: true
- name: Berrante trincado
  type: riftWeapon
  icon: rift/hunting-horn
  folder: Armas
  system:
    kind: weapon
    pair: { first: encanto, second: conexao }
    formula: "1d4"
    range: curto
    area: estendido
    description: O toque racha pedra e ouvido em volta de onde é mirado.
    example: true
- name: Garrafa incendiária
  type: riftWeapon
  icon: rift/molotov
  folder: Armas
  system:
    kind: weapon
    pair: { first: graca, second: impeto }
    formula: "1d6"
    range: curto
    area: adjacente
    description: Pano, querosene e pouca consideração pelos vizinhos do alvo.
    effects:
      - type: condition
        condition: { name: Em Chamas, duration: { type: clock, size: 2 }, perTurn: { vida: "-1" } }
    example: true
- name: Escudo de choque
  type: riftWeapon
  icon: rift/shield-reflect
  folder: Escudos
  system:
    kind: shield
    pair: { first: impeto, second: astucia }
    description: Policarbonato riscado por garras de mais de um formato.
    example: true
- name: Tampa de bueiro
  type: riftWeapon
  icon: rift/round-shield
  folder: Escudos
  system:
    kind: shield
    pair: { first: impeto, second: conexao }
    description: Pesa como um remorso e nunca deixou passar nada.
    example: true
- name: Broquel de quitina
  type: riftWeapon
  icon: rift/scarab-beetle
  folder: Escudos
  system:
    kind: shield
    pair: { first: graca, second: conexao }
    description: Leve, furta-cor e ainda um pouco vivo.
    example: true
- name: Bolsa de primeiros socorros
  type: riftWeapon
  icon: rift/first-aid-kit
  folder: Cura
  system:
    kind: healing
    pair: { first: astucia, second: conexao }
    formula: "1d6"
    range: adjacente
    description: Gaze, linha, cachaça e uma voz calma.
    example: true
