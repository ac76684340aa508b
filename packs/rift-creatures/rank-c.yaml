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
