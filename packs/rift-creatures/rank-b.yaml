- name: Casca de Gente
  type: riftCreature
  icon: foe/shambling-zombie
  folder: Rank B
  system:
    rank: B
    role: minion
    specialty: impeto
    weakness: astucia
    description: Ainda traz o crachá da equipe de resgate.
    example: true
- name: Sósia
  type: riftCreature
  icon: foe/two-shadows
  folder: Rank B
  system:
    rank: B
    role: standard
    specialty: encanto
    weakness: conexao
    description: Conte o grupo de novo. Devagar.
    example: true
- name: Corpo-Seco
  type: riftCreature
  icon: foe/dead-wood
  folder: Rank B
  system:
    rank: B
    role: elite
    specialty: conexao
    weakness: encanto
    description: Nem a terra o quis. Abraça quem passa para lembrar como era ter seiva.
    example: true
- name: Mapinguari
  type: riftCreature
  icon: foe/cyclops
  folder: Rank B
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: B
    role: boss
    specialty: impeto
    weakness: graca
    description: O cheiro chega primeiro, depois o grito, depois as árvores caindo.
    example: true
  items:
    - name: Grito da Mata
      type: riftAbility
      icon: foe/screaming
      system:
        attack: true
        area: curto
        recharge: 6
        effects:
          - type: condition
            to: enemies
            condition:
              name: Apavorado
              duration: { type: counter, die: 4 }
              modifiers: [{ target: disadvantage }]
        description: Quem ouve esquece para que lado ficava a saída.
        example: true
    - name: Duas Patadas
      type: riftAbility
      icon: foe/claw-slashes
      system:
        attack: true
        range: adjacente
        cooldown: 2
        effects:
          - { type: damage, formula: 1d8 + 2, hits: 2 }
        description: Uma derruba, a outra confere.
        example: true
    - name: A Boca da Barriga
      type: riftAbility
      icon: foe/enrage
      system:
        activation: passive
        threshold: 50
        effects:
          - type: condition
            condition:
              modifiers: [{ target: damageDealt, formula: "+2" }]
        description: A segunda boca só se abre quando ele sangra.
        example: true
