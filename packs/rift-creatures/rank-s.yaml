- name: Arauto do Estilhaço
  type: riftCreature
  icon: foe/angel-wings
  folder: Rank S
  system:
    rank: S
    role: elite
    specialty: graca
    weakness: impeto
    description: Onde as suas asas passam, o ar fica com rachaduras.
    example: true
- name: Aquilo Que Abre as Fendas
  type: riftCreature
  icon: foe/tentacles-skull
  folder: Rank S
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: S
    role: boss
    specialty: conexao
    weakness: encanto
    description: Todas as Fraturas são marcas das suas unhas.
    example: true
