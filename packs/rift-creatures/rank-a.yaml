- name: Olho Errante
  type: riftCreature
  icon: foe/eyestalk
  folder: Rank A
  system:
    rank: A
    role: minion
    specialty: astucia
    weakness: impeto
    description: Só olha. O problema é para quem ele conta.
    example: true
- name: Cavaleiro do Avesso
  type: riftCreature
  icon: foe/black-knight-helm
  folder: Rank A
  system:
    rank: A
    role: standard
    specialty: graca
    weakness: encanto
    description: Uma armadura com o lado de dentro para fora, e modos impecáveis.
    example: true
- name: Iara do Poço Sem Fundo
  type: riftCreature
  icon: foe/mermaid
  folder: Rank A
  system:
    rank: A
    role: elite
    specialty: encanto
    weakness: astucia
    description: Canta com a voz de quem você deixou esperando em casa.
    example: true
- name: Boitatá
  type: riftCreature
  icon: foe/sea-serpent
  folder: Rank A
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: A
    role: boss
    specialty: conexao
    weakness: astucia
    description: Uma serpente de fogo, com os olhos de tudo o que já devorou.
    example: true
  items:
    - name: Rastro de Fogo
      type: riftAbility
      icon: foe/fire-breath
      system:
        attack: true
        range: medio
        area: estendido
        recharge: 6
        effects:
          - { type: damage, to: enemies, formula: 2d6 }
          - type: condition
            to: enemies
            condition:
              name: Em Chamas
              duration: { type: counter, die: 4 }
              perTurn: { vida: -1d4 }
        description: O campo inteiro acende de uma vez.
        example: true
    - name: Comer os Olhos
      type: riftAbility
      icon: foe/eye-target
      system:
        attack: true
        range: curto
        threshold: 50
        cooldown: 2
        effects:
          - { type: damage, drain: 50 }
          - type: condition
            condition:
              name: Ofuscado
              duration: { type: clock, size: 2 }
              modifiers: [{ target: disadvantage }]
        description: Cada olhar que ela engole a faz brilhar mais.
        example: true
