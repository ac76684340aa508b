- name: { pt: Rato de Vidro, en: Glass Rat }
  type: riftCreature
  icon: foe/rat
  folder: { pt: Rank E, en: Rank E }
  flags: { fratura-e-lua: { starter: { square: [13, 5] } } }
  system:
    rank: E
    role: minion
    specialty: graca
    weakness: impeto
    description:
      pt: Tilinta quando corre. Nunca vem um só.
      en: It tinkles as it runs. There is never just one.
    example: true
- name: { pt: Mariposa de Cinza, en: Ash Moth }
  type: riftCreature
  icon: foe/butterfly
  folder: Rank E
  flags: { fratura-e-lua: { starter: { square: [14, 9] } } }
  system:
    rank: E
    role: minion
    specialty: encanto
    weakness: astucia
    description:
      pt: Pousa nas lanternas e bebe a luz até o fim.
      en: It lands on lanterns and drinks the light dry.
    example: true
- name: { pt: Lodo de Soleira, en: Doorstep Slime }
  type: riftCreature
  icon: foe/slime
  folder: Rank E
  system:
    rank: E
    role: standard
    specialty: conexao
    weakness: graca
    description:
      pt: Junta-se na entrada das Fraturas novas e engole o primeiro passo.
      en: It gathers at the mouth of new rifts and swallows the first step.
    example: true
- name: { pt: Catador de Ossos, en: Bone Picker }
  type: riftCreature
  icon: foe/goblin-head
  folder: Rank E
  flags: { fratura-e-lua: { starter: { square: [16, 6] } } }
  system:
    rank: E
    role: elite
    specialty: astucia
    weakness: encanto
    description:
      pt: Veste o que sobrou da expedição anterior, e sabe usar.
      en: It wears what was left of the last expedition, and knows how to use it.
    currency: { moedas: 12 }
    example: true
  items:
    - { from: rift-items/soro-de-campo }
    - { from: rift-items/cracha-perdido }
- name: { pt: Mãe do Ninho, en: Nest Mother }
  type: riftCreature
  icon: foe/seated-mouse
  folder: Rank E
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: E
    role: boss
    specialty: impeto
    weakness: encanto
    description:
      pt: Mil ratos de vidro fundidos num corpo só, todos com fome.
      en: A thousand glass rats fused into one body, all of them hungry.
    example: true
  items:
    - name: { pt: Chuva de Cacos, en: Rain of Shards }
      type: riftAbility
      icon: foe/shattered-glass
      system:
        attack: true
        area: estendido
        recharge: 4
        effects:
          - { type: damage, to: enemies, formula: 1d6 }
        description:
          pt: Ela se sacode, e o ar se enche de vidro.
          en: She shakes herself, and the air fills with glass.
        example: true
    - name: { pt: Soltar a Ninhada, en: Loose the Litter }
      type: riftAbility
      icon: foe/rat
      system:
        threshold: 50
        uses: 2
        usesPer: combat
        effects:
          - { type: summon, name: Rato de Vidro, duration: { type: clock, size: 4 } }
        description:
          pt: Um pedaço dela cai no chão e sai correndo.
          en: A piece of her drops to the floor and runs off.
        example: true
    - { from: rift-items/caco-de-fratura, system: { quantity: 4 } }
    - { from: rift-items/nucleo-de-criatura }
