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
