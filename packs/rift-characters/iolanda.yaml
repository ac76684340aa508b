- name: { pt: Iolanda, en: Iolanda }
  type: riftCharacter
  icon: rift/nurse-female
  flags: { fratura-e-lua: { example: { owner: player2 }, starter: { square: [4, 7] } } }
  system:
    rank: E
    attributes: { impeto: 0, graca: 1, astucia: 4, encanto: 2, conexao: 3 }
    description:
      pt: Socorrista. Cansou de esperar os feridos do lado de fora.
      en: A paramedic. She got tired of waiting outside for the wounded.
    example: true
  items:
    - { from: rift-traits/plantao-no-pronto-socorro }
    - { from: rift-traits/aprendeu-com-a-avo-benzedeira }
    - { from: rift-weapons/estilhaco-de-fenda }
    - { from: rift-weapons/bolsa-de-primeiros-socorros }
