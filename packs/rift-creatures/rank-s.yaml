- name: { pt: Arauto do Estilhaço, en: Herald of the Shard }
  type: riftCreature
  icon: foe/angel-wings
  folder: { pt: Rank S, en: Rank S }
  system:
    rank: S
    role: elite
    specialty: graca
    weakness: impeto
    description:
      pt: Onde as suas asas passam, o ar fica com rachaduras.
      en: Where its wings pass, the air is left cracked.
    example: true
- name: { pt: Aquilo Que Abre as Fendas, en: That Which Opens the Rifts }
  type: riftCreature
  icon: foe/tentacles-skull
  folder: Rank S
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: S
    role: boss
    specialty: conexao
    weakness: encanto
    description:
      pt: Todas as Fraturas são marcas das suas unhas.
      en: Every rift is a mark of its nails.
    example: true
  items:
    - name: { pt: Rasgar o Chão, en: Tear the Ground }
      type: riftAbility
      icon: foe/earth-crack
      system:
        attack: true
        range: longo
        area: estendido
        recharge: 4
        effects:
          - { type: damage, to: enemies, formula: 2d6 }
        description:
          pt: O lugar onde você pisava deixa de existir.
          en: The place where you were standing stops existing.
        example: true
    - name: { pt: Olhar de Fora, en: Gaze from Outside }
      type: riftAbility
      icon: foe/all-seeing-eye
      system:
        attack: true
        range: medio
        cooldown: 3
        effects:
          - type: condition
            condition:
              name: { pt: Ausente, en: Absent }
              duration: { type: clock, size: 2 }
              forbids: [act, react]
        description:
          pt: Por um instante, você vê o mundo do lado de lá.
          en: For a moment, you see the world from the other side.
        example: true
    - name: { pt: Trocar de Pele, en: Shed the Skin }
      type: riftAbility
      icon: foe/tentacles-skull
      system:
        threshold: 25
        uses: 1
        usesPer: combat
        effects:
          - { type: remove, to: user }
          - { type: healing, to: user, formula: 2d6 }
        description:
          pt: Deixa para trás o corpo que vocês feriram.
          en: It leaves behind the body that you wounded.
        example: true
