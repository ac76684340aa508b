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
  items:
    - name: Rasgar o Chão
      type: riftAbility
      icon: foe/earth-crack
      system:
        attack: true
        range: longo
        area: estendido
        recharge: 4
        effects:
          - { type: damage, to: enemies }
        description: O lugar onde você pisava deixa de existir.
        example: true
    - name: Olhar de Fora
      type: riftAbility
      icon: foe/all-seeing-eye
      system:
        attack: true
        range: medio
        cooldown: 3
        effects:
          - type: condition
            condition:
              name: Ausente
              duration: { type: clock, size: 2 }
              forbids: [act, react]
        description: Por um instante, você vê o mundo do lado de lá.
        example: true
    - name: Trocar de Pele
      type: riftAbility
      icon: foe/tentacles-skull
      system:
        threshold: 25
        uses: 1
        usesPer: combat
        effects:
          - { type: remove, to: user }
          - { type: healing, to: user, formula: 4d6 }
        description: Deixa para trás o corpo que vocês feriram.
        example: true
