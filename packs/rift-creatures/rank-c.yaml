- name: Fogo-Fátuo
  type: riftCreature
  icon: foe/fire-zone
  folder: Rank C
  system:
    rank: C
    role: minion
    specialty: encanto
    weakness: conexao
    description: Parece a lanterna de um amigo, sempre dez passos adiante.
    example: true
- name: Baú Faminto
  type: riftCreature
  icon: foe/mimic-chest
  folder: Rank C
  system:
    rank: C
    role: standard
    specialty: astucia
    weakness: graca
    description: Aprendeu o que os visitantes procuram e tomou essa forma.
    example: true
- name: Louva-a-Foice
  type: riftCreature
  icon: foe/praying-mantis
  folder: Rank C
  system:
    rank: C
    role: elite
    specialty: graca
    weakness: conexao
    description: Reza imóvel por dias. O amém é rápido.
    example: true
- name: Rainha do Formigueiro Oco
  type: riftCreature
  icon: foe/ant
  folder: Rank C
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: C
    role: boss
    specialty: conexao
    weakness: graca
    description: As paredes são operárias. O chão também.
    example: true
  items:
    - name: Jato de Ácido
      type: riftAbility
      icon: foe/acid-blob
      system:
        attack: true
        range: curto
        area: adjacente
        recharge: 4
        effects:
          - { type: damage, to: enemies, formula: 1d8 }
          - type: condition
            to: enemies
            condition:
              name: Corroído
              duration: { type: clock, size: 3 }
              stacks: true
              modifiers: [{ target: damageTaken, formula: "+1" }]
        description: Queima na hora e continua queimando.
        example: true
    - name: Operárias no Corpo
      type: riftAbility
      icon: foe/ants
      system:
        activation: passive
        threshold: 50
        effects:
          - type: condition
            condition:
              perTurn: { vida: 1d4 }
        description: Ferida, ela é remendada pelas filhas.
        example: true
