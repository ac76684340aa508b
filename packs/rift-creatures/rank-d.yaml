- name: Cão da Fenda
  type: riftCreature
  icon: rift/wolf-head
  flags: { fratura-e-lua: { example: {} } }
  system: { rank: D, role: standard, specialty: graca, weakness: astucia, description: Fareja medo através da pedra. }
