- name: { pt: Casca de Gente, en: Human Husk }
  type: riftCreature
  icon: foe/shambling-zombie
  folder: { pt: Rank B, en: Rank B }
  system:
    rank: B
    role: minion
    specialty: impeto
    weakness: astucia
    description:
      pt: Ainda traz o crachá da equipe de resgate.
      en: It still wears its rescue team badge.
    example: true
- name: { pt: Sósia, en: Lookalike }
  type: riftCreature
  icon: foe/two-shadows
  folder: Rank B
  system:
    rank: B
    role: standard
    specialty: encanto
    weakness: conexao
    description:
      pt: Conte o grupo de novo. Devagar.
      en: Count the party again. Slowly.
    example: true
- name: { pt: Corpo-Seco, en: Dry-Body }
  type: riftCreature
  icon: foe/dead-wood
  folder: Rank B
  system:
    rank: B
    role: elite
    specialty: conexao
    weakness: encanto
    description:
      pt: Nem a terra o quis. Abraça quem passa para lembrar como era ter seiva.
      en: Not even the earth would have him. He hugs passers-by to remember what it was to have sap.
    example: true
- name: { pt: Mapinguari, en: Mapinguari }
  type: riftCreature
  icon: foe/cyclops
  folder: Rank B
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: B
    role: boss
    specialty: impeto
    weakness: astucia
    description:
      pt: O cheiro chega primeiro, depois o grito, depois as árvores caindo.
      en: First comes the smell, then the scream, then the falling trees.
    example: true
  items:
    - name: { pt: Grito da Mata, en: Scream of the Forest }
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
        description:
          pt: Quem ouve esquece para que lado ficava a saída.
          en: Whoever hears it forgets which way the exit was.
        example: true
    - name: { pt: Duas Patadas, en: Double Swipe }
      type: riftAbility
      icon: foe/claw-slashes
      system:
        attack: true
        range: adjacente
        cooldown: 2
        effects:
          - { type: damage, formula: 1d8 + 2, hits: 2 }
        description:
          pt: Uma derruba, a outra confere.
          en: One knocks you down, the other makes sure.
        example: true
    - name: { pt: A Boca da Barriga, en: The Belly Mouth }
      type: riftAbility
      icon: foe/enrage
      system:
        activation: passive
        threshold: 50
        effects:
          - type: condition
            condition:
              modifiers: [{ target: damageDealt, formula: "+2" }]
        description:
          pt: A segunda boca só se abre quando ele sangra.
          en: The second mouth opens only when it bleeds.
        example: true
