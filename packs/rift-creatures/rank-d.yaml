- name: Cão da Fenda
  type: riftCreature
  icon: foe/wolf-head
  folder: Rank D
  flags: { fratura-e-lua: { example: {}, starter: { square: [14, 7] } } }
  system:
    rank: D
    role: standard
    specialty: graca
    weakness: astucia
    description: Fareja medo através da pedra.
    example: true
- name: Morcego de Eco
  type: riftCreature
  icon: foe/evil-bat
  folder: Rank D
  system:
    rank: D
    role: minion
    specialty: conexao
    weakness: impeto
    description: Repete a última coisa que alguém gritou aqui.
    example: true
- name: Aranha de Arame
  type: riftCreature
  icon: foe/long-legged-spider
  folder: Rank D
  system:
    rank: D
    role: standard
    specialty: astucia
    weakness: impeto
    description: Tece na altura do pescoço.
    example: true
- name: Porteiro de Pedra
  type: riftCreature
  icon: foe/rock-golem
  folder: Rank D
  system:
    rank: D
    role: elite
    specialty: impeto
    weakness: astucia
    description: Guarda uma porta que já não existe, e não aceita explicações.
    example: true
- name: Jacaré de Galeria
  type: riftCreature
  icon: foe/croc-jaws
  folder: Rank D
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: D
    role: boss
    specialty: impeto
    weakness: encanto
    description: O túnel alagado tem dentes, e acaba de se mexer.
    example: true
  items:
    - name: Giro da Morte
      type: riftAbility
      icon: foe/croc-jaws
      system:
        attack: true
        range: adjacente
        recharge: 4
        effects:
          - { type: damage }
          - type: condition
            condition:
              name: Afogando
              duration: { type: clock, size: 2 }
              perTurn: { vida: -1d4 }
              forbids: [act]
        description: Morde, afunda e roda.
        example: true
    - name: Couro Grosso
      type: riftAbility
      icon: foe/scale-mail
      system:
        activation: reaction
        cooldown: 2
        effects:
          - { type: reduction, formula: 1d6 }
        description: Vira as costas, e a lâmina escorrega.
        example: true
