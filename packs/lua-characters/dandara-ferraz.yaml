- name: { pt: Dandara Ferraz, en: Dandara Ferraz }
  type: luaCharacter
  icon: lua/swordwoman
  flags: { fratura-e-lua: { starter: { square: [6, 6] } } }
  system:
    attributes:
      { agilidade: { base: 1 }, intelecto: { base: 1 }, vigor: { base: 3 }, presenca: { base: 1 }, forca: { base: 3 } }
    training: { luta: 3, fortitude: 2, reflexos: 1, atletismo: 2, intimidacao: 1, tatica: 1, vontade: 2 }
    axes: { elemento: { pt: Fogo, en: Fire } }
    description:
      pt: Escoltou caravanas até o dia em que a carga pediu socorro.
      en: She guarded caravans until the day the cargo called for help.
    background:
      age: "34"
      homeland:
        pt: Um pouso de tropeiros
        en: A wayside inn
      faith:
        pt: Só no próprio braço
        en: Only in her own arm
      story:
        pt: Cresceu entre mulas e carroças, e aos quinze anos já cobrava para protegê-las. Na última viagem, abriu um caixote que chorava, soltou quem estava dentro e ficou sem patrão.
        en: She grew up among mules and wagons, and by fifteen was charging to protect them. On her last trip she opened a crate that was crying, freed who was inside and lost her employer.
      bonds:
        pt: Deve a vida a Jacira, que nunca a deixa esquecer.
        en: She owes her life to Jacira, who never lets her forget it.
      goals:
        pt: Descobrir quem encomendou aquela carga.
        en: To find out who ordered that cargo.
    example: true
  items:
    - { from: lua-classes/guerreiro }
    - { from: lua-weapons/montante }
    - { from: lua-gear/cota-de-escamas-prateadas }
    - { from: lua-techniques/ataque-basico-guerreiro, system: { kitOf: Guerreiro } }
    - { from: lua-techniques/corte-crescente, system: { kitOf: Guerreiro } }
    - { from: lua-techniques/racha-escudo, system: { kitOf: Guerreiro } }
    - { from: lua-techniques/postura-da-mare, system: { kitOf: Guerreiro } }
    - { from: lua-techniques/sete-luas-de-aco, system: { kitOf: Guerreiro } }
