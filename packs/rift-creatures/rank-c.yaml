- name: { pt: Fogo-Fátuo, en: Will-o'-the-Wisp }
  type: riftCreature
  icon: foe/fire-zone
  folder: { pt: Rank C, en: Rank C }
  system:
    rank: C
    role: minion
    specialty: encanto
    weakness: conexao
    description:
      pt: Parece a lanterna de um amigo, sempre dez passos adiante.
      en: It looks like a friend's lantern, always ten steps ahead.
    example: true
- name: { pt: Baú Faminto, en: Hungry Chest }
  type: riftCreature
  icon: foe/mimic-chest
  folder: Rank C
  system:
    rank: C
    role: standard
    specialty: astucia
    weakness: graca
    description:
      pt: Aprendeu o que os visitantes procuram e tomou essa forma.
      en: It learned what visitors come looking for, and took that shape.
    currency: { moedas: 120 }
    example: true
  items:
    - { from: rift-items/soro-concentrado, system: { quantity: 2 } }
    - { from: rift-items/granada-de-estilhaco }
- name: { pt: Louva-a-Foice, en: Scythe Mantis }
  type: riftCreature
  icon: foe/praying-mantis
  folder: Rank C
  system:
    rank: C
    role: elite
    specialty: graca
    weakness: conexao
    description:
      pt: Reza imóvel por dias. O amém é rápido.
      en: It prays for days without moving. The amen is quick.
    example: true
- name: { pt: Rainha do Formigueiro Oco, en: Queen of the Hollow Anthill }
  type: riftCreature
  icon: foe/ant
  folder: Rank C
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: C
    role: boss
    specialty: conexao
    weakness: graca
    description:
      pt: As paredes são operárias. O chão também.
      en: The walls are workers. So is the floor.
    example: true
  items:
    - name: { pt: Jato de Ácido, en: Acid Jet }
      type: riftAbility
      icon: foe/acid-blob
      system:
        attack: true
        range: curto
        area: adjacente
        recharge: 4
        effects:
          - { type: damage, to: enemies, formula: 2d8 }
          - type: condition
            to: enemies
            condition:
              name: { pt: Corroído, en: Corroded }
              duration: { type: clock, size: 3 }
              stacks: true
              modifiers: [{ target: damageTaken, formula: "+1" }]
        description:
          pt: Queima na hora e continua queimando.
          en: It burns at once, and goes on burning.
        example: true
    - name: { pt: Operárias no Corpo, en: Swarming Workers }
      type: riftAbility
      icon: foe/ants
      system:
        activation: passive
        threshold: 50
        effects:
          - type: condition
            condition:
              perTurn: { vida: 1d4 }
        description:
          pt: Ferida, ela é remendada pelas filhas.
          en: When she is hurt, her daughters patch her up.
        example: true
