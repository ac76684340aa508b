- name: { pt: Jacira, en: Jacira }
  type: luaCharacter
  icon: lua/nun-face
  flags: { fratura-e-lua: { starter: { square: [4, 7] } } }
  system:
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 3 }, vigor: { base: 1 }, presenca: { base: 2 }, forca: { base: 1 } }
    training: { magia: 3, reflexos: 2, fortitude: 1, medicina: 3, intuicao: 1, sobrevivencia: 1, vontade: 1 }
    axes: { elemento: { pt: Terra, en: Earth } }
    description:
      pt: Cura primeiro e dá a bronca depois. A bronca dói mais.
      en: Heals first and scolds afterwards. The scolding hurts more.
    example: true
  items:
    - { from: lua-classes/curandeiro }
    - { from: lua-weapons/sino-de-ervas }
    - { from: lua-gear/bornal-de-ervas }
    - { from: lua-techniques/ataque-basico-curandeiro, system: { kitOf: Curandeiro } }
    - { from: lua-techniques/emplastro, system: { kitOf: Curandeiro } }
    - { from: lua-techniques/orvalho-da-meia-noite, system: { kitOf: Curandeiro } }
    - { from: lua-techniques/dose-errada, system: { kitOf: Curandeiro } }
    - { from: lua-techniques/florada, system: { kitOf: Curandeiro } }
