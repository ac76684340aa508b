- name: Rato de Vidro
  type: riftCreature
  icon: foe/rat
  folder: Rank E
  flags: { fratura-e-lua: { starter: { square: [13, 5] } } }
  system:
    rank: E
    role: minion
    specialty: graca
    weakness: impeto
    description: Tilinta quando corre. Nunca vem um só.
    example: true
- name: Mariposa de Cinza
  type: riftCreature
  icon: foe/butterfly
  folder: Rank E
  flags: { fratura-e-lua: { starter: { square: [14, 9] } } }
  system:
    rank: E
    role: minion
    specialty: encanto
    weakness: astucia
    description: Pousa nas lanternas e bebe a luz até o fim.
    example: true
- name: Lodo de Soleira
  type: riftCreature
  icon: foe/slime
  folder: Rank E
  system:
    rank: E
    role: standard
    specialty: conexao
    weakness: graca
    description: Junta-se na entrada das Fraturas novas e engole o primeiro passo.
    example: true
- name: Catador de Ossos
  type: riftCreature
  icon: foe/goblin-head
  folder: Rank E
  flags: { fratura-e-lua: { starter: { square: [16, 6] } } }
  system:
    rank: E
    role: elite
    specialty: astucia
    weakness: encanto
    description: Veste o que sobrou da expedição anterior, e sabe usar.
    example: true
- name: Mãe do Ninho
  type: riftCreature
  icon: foe/seated-mouse
  folder: Rank E
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: E
    role: boss
    specialty: impeto
    weakness: graca
    description: Mil ratos de vidro fundidos num corpo só, todos com fome.
    example: true
  items:
    - name: Chuva de Cacos
      type: riftAbility
      icon: foe/shattered-glass
      system:
        attack: true
        area: estendido
        recharge: 4
        effects:
          - { type: damage, to: enemies, formula: 1d6 }
        description: Ela se sacode, e o ar se enche de vidro.
        example: true
    - name: Soltar a Ninhada
      type: riftAbility
      icon: foe/rat
      system:
        threshold: 50
        uses: 2
        usesPer: combat
        effects:
          - { type: summon, name: Rato de Vidro, duration: { type: clock, size: 4 } }
        description: Um pedaço dela cai no chão e sai correndo.
        example: true
