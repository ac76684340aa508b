- name: { pt: Facão, en: Machete }
  type: riftWeapon
  icon: rift/machete
  folder: { pt: Armas, en: Weapons }
  system:
    kind: weapon
    pair: { first: impeto, second: graca }
    formula: "1d8"
    range: adjacente
    description:
      pt: Abre trilha, coco e carapaça.
      en: Opens trails, coconuts and carapaces.
    example: true
- name: { pt: Marreta de demolição, en: Sledgehammer }
  type: riftWeapon
  icon: rift/flat-hammer
  folder: Armas
  system:
    kind: weapon
    pair: { first: impeto, second: conexao }
    formula: "1d10"
    range: adjacente
    description:
      pt: Lenta na subida, indiscutível na descida.
      en: Slow on the way up, beyond argument on the way down.
    example: true
- name: { pt: Faca de mergulho, en: Diving knife }
  type: riftWeapon
  icon: rift/bowie-knife
  folder: Armas
  system:
    kind: weapon
    pair: { first: graca, second: astucia }
    formula: "1d6+1"
    range: adjacente
    description:
      pt: Vai presa à canela e nunca enferruja.
      en: It straps to the shin and never rusts.
    example: true
- name: { pt: Lança de vergalhão, en: Rebar spear }
  type: riftWeapon
  icon: rift/stone-spear
  folder: Armas
  system:
    kind: weapon
    pair: { first: impeto, second: astucia }
    formula: "1d6"
    range: estendido
    description:
      pt: Dois metros de ferro de obra, afiados no meio-fio.
      en: Two meters of construction steel, sharpened on the curb.
    example: true
- name: { pt: Chicote de cabo de aço, en: Steel cable whip }
  type: riftWeapon
  icon: rift/whip
  folder: Armas
  system:
    kind: weapon
    pair: { first: graca, second: encanto }
    formula: "1d6"
    range: estendido
    description:
      pt: Metade do estrago é o estalo.
      en: Half the damage is the crack.
    example: true
- name: { pt: Arco de polia, en: Compound bow }
  type: riftWeapon
  icon: rift/bow-arrow
  folder: Armas
  system:
    kind: weapon
    pair: { first: graca, second: astucia }
    formula: "1d6"
    range: longo
    description:
      pt: Silencioso, o que lá dentro vale mais do que potência.
      en: Quiet, which in there is worth more than power.
    example: true
- name: { pt: Lança-arpão, en: Speargun }
  type: riftWeapon
  icon: rift/harpoon-chain
  folder: Armas
  system:
    kind: weapon
    pair: { first: astucia, second: impeto }
    formula: "1d8"
    range: curto
    description:
      pt: Foi feito para peixe grande. Serve.
      en: It was made for big fish. It will do.
    example: true
- name: { pt: Estilhaço de fenda, en: Rift shard }
  type: riftWeapon
  icon: rift/crystal-shine
  folder: Armas
  system:
    kind: weapon
    pair: { first: conexao, second: astucia }
    formula: "1d6"
    range: medio
    description:
      pt: Um caco do outro lado, que dispara quando quem o segura se concentra.
      en: A splinter of the other side, which fires when its holder concentrates.
    example: true
- name: { pt: Berrante trincado, en: Cracked cattle horn }
  type: riftWeapon
  icon: rift/hunting-horn
  folder: Armas
  system:
    kind: weapon
    pair: { first: encanto, second: conexao }
    formula: "1d4"
    range: curto
    area: estendido
    description:
      pt: O toque racha pedra e ouvido em volta de onde é mirado.
      en: Its blast splits stone and eardrums around wherever it is aimed.
    example: true
- name: { pt: Garrafa incendiária, en: Firebomb }
  type: riftWeapon
  icon: rift/molotov
  folder: Armas
  system:
    kind: weapon
    pair: { first: graca, second: impeto }
    formula: "1d6"
    range: curto
    area: adjacente
    description:
      pt: Pano, querosene e pouca consideração pelos vizinhos do alvo.
      en: A rag, kerosene and little regard for the target's neighbors.
    effects:
      - type: condition
        condition: { name: Em Chamas, duration: { type: clock, size: 2 }, perTurn: { vida: "-1" } }
    example: true
- name: { pt: Escudo de choque, en: Riot shield }
  type: riftWeapon
  icon: rift/shield-reflect
  folder: { pt: Escudos, en: Shields }
  system:
    kind: shield
    pair: { first: impeto, second: astucia }
    description:
      pt: Policarbonato riscado por garras de mais de um formato.
      en: Polycarbonate, scratched by claws of more than one shape.
    example: true
- name: { pt: Tampa de bueiro, en: Manhole cover }
  type: riftWeapon
  icon: rift/round-shield
  folder: Escudos
  system:
    kind: shield
    pair: { first: impeto, second: conexao }
    description:
      pt: Pesa como um remorso e nunca deixou passar nada.
      en: Heavy as remorse, and it has never let anything through.
    example: true
- name: { pt: Broquel de quitina, en: Chitin buckler }
  type: riftWeapon
  icon: rift/scarab-beetle
  folder: Escudos
  system:
    kind: shield
    pair: { first: graca, second: conexao }
    description:
      pt: Leve, furta-cor e ainda um pouco vivo.
      en: Light, iridescent and still slightly alive.
    example: true
- name: { pt: Bolsa de primeiros socorros, en: First aid bag }
  type: riftWeapon
  icon: rift/first-aid-kit
  folder: { pt: Cura, en: Healing }
  system:
    kind: healing
    pair: { first: astucia, second: conexao }
    formula: "1d6"
    range: adjacente
    description:
      pt: Gaze, linha, cachaça e uma voz calma.
      en: Gauze, thread, cachaça and a calm voice.
    example: true
