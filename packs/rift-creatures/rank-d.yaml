- name: { pt: Cão da Fenda, en: Rift Hound }
  type: riftCreature
  icon: foe/wolf-head
  folder: { pt: Rank D, en: Rank D }
  flags: { fratura-e-lua: { example: {}, starter: { square: [14, 7] } } }
  system:
    rank: D
    role: standard
    specialty: graca
    weakness: astucia
    description:
      pt: Fareja medo através da pedra.
      en: It can smell fear through stone.
    example: true
- name: { pt: Morcego de Eco, en: Echo Bat }
  type: riftCreature
  icon: foe/evil-bat
  folder: Rank D
  system:
    rank: D
    role: minion
    specialty: conexao
    weakness: impeto
    description:
      pt: Repete a última coisa que alguém gritou aqui.
      en: It repeats the last thing anyone screamed here.
    example: true
- name: { pt: Aranha de Arame, en: Wire Spider }
  type: riftCreature
  icon: foe/long-legged-spider
  folder: Rank D
  system:
    rank: D
    role: standard
    specialty: astucia
    weakness: impeto
    description:
      pt: Tece na altura do pescoço.
      en: It spins at neck height.
    example: true
- name: { pt: Porteiro de Pedra, en: Stone Doorman }
  type: riftCreature
  icon: foe/rock-golem
  folder: Rank D
  system:
    rank: D
    role: elite
    specialty: impeto
    weakness: astucia
    description:
      pt: Guarda uma porta que já não existe, e não aceita explicações.
      en: It guards a door that is no longer there, and will not hear explanations.
    example: true
- name: { pt: Jacaré de Galeria, en: Storm Drain Caiman }
  type: riftCreature
  icon: foe/croc-jaws
  folder: Rank D
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: D
    role: boss
    specialty: impeto
    weakness: encanto
    description:
      pt: O túnel alagado tem dentes, e acaba de se mexer.
      en: The flooded tunnel has teeth, and it just moved.
    currency: { moedas: 40 }
    example: true
  items:
    - name: { pt: Giro da Morte, en: Death Roll }
      type: riftAbility
      icon: foe/croc-jaws
      system:
        attack: true
        range: adjacente
        recharge: 6
        effects:
          - { type: damage }
          - type: condition
            condition:
              name: { pt: Afogando, en: Drowning }
              duration: { type: clock, size: 2 }
              perTurn: { vida: -1d4 }
              forbids: [act]
        description:
          pt: Morde, afunda e roda.
          en: Bite, dive, spin.
        example: true
    - name: { pt: Couro Grosso, en: Thick Hide }
      type: riftAbility
      icon: foe/scale-mail
      system:
        activation: reaction
        cooldown: 4
        effects:
          - { type: reduction, formula: 1d4 }
        description:
          pt: Vira as costas, e a lâmina escorrega.
          en: It turns its back, and the blade slides off.
        example: true
    - { from: rift-items/nucleo-de-criatura }
    - { from: rift-items/lanterna-de-dinamo }
