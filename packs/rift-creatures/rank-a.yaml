- name: { pt: Olho Errante, en: Wandering Eye }
  type: riftCreature
  icon: foe/eyestalk
  folder: { pt: Rank A, en: Rank A }
  system:
    rank: A
    role: minion
    specialty: astucia
    weakness: impeto
    description:
      pt: Só olha. O problema é para quem ele conta.
      en: It only looks. The trouble is whom it tells.
    example: true
- name: { pt: Cavaleiro do Avesso, en: Inside-Out Knight }
  type: riftCreature
  icon: foe/black-knight-helm
  folder: Rank A
  system:
    rank: A
    role: standard
    specialty: graca
    weakness: encanto
    description:
      pt: Uma armadura com o lado de dentro para fora, e modos impecáveis.
      en: A suit of armor with its inside on the outside, and impeccable manners.
    example: true
- name: { pt: Iara do Poço Sem Fundo, en: Iara of the Bottomless Well }
  type: riftCreature
  icon: foe/mermaid
  folder: Rank A
  system:
    rank: A
    role: elite
    specialty: encanto
    weakness: astucia
    description:
      pt: Canta com a voz de quem você deixou esperando em casa.
      en: She sings in the voice of whoever you left waiting at home.
    example: true
- name: { pt: Boitatá, en: Boitatá }
  type: riftCreature
  icon: foe/sea-serpent
  folder: Rank A
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: A
    role: boss
    specialty: conexao
    weakness: astucia
    description:
      pt: Uma serpente de fogo, com os olhos de tudo o que já devorou.
      en: A serpent of fire, with the eyes of everything it has ever eaten.
    example: true
  items:
    - name: { pt: Rastro de Fogo, en: Trail of Fire }
      type: riftAbility
      icon: foe/fire-breath
      system:
        attack: true
        range: medio
        area: estendido
        recharge: 6
        effects:
          - { type: damage, to: enemies, formula: 1d6 }
          - type: condition
            to: enemies
            condition:
              name: { pt: Em Chamas, en: Burning }
              duration: { type: counter, die: 4 }
              perTurn: { vida: -1d4 }
        description:
          pt: O campo inteiro acende de uma vez.
          en: The whole field lights up at once.
        example: true
    - name: { pt: Comer os Olhos, en: Eat the Eyes }
      type: riftAbility
      icon: foe/eye-target
      system:
        attack: true
        range: curto
        threshold: 50
        cooldown: 2
        effects:
          - { type: damage, drain: 25 }
          - type: condition
            condition:
              name: Ofuscado
              duration: { type: clock, size: 2 }
              modifiers: [{ target: disadvantage }]
        description:
          pt: Cada olhar que ela engole a faz brilhar mais.
          en: Every gaze it swallows makes it shine brighter.
        example: true
