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
    background:
      age: "58"
      homeland:
        pt: Uma vila de beira de rio
        en: A riverside village
      faith:
        pt: Reza para a lua, por via das dúvidas
        en: Prays to the moon, just in case
      story:
        pt: Fez o parto de metade da vila e enterrou a outra. Pegou a estrada quando apareceu uma febre que nenhuma das suas ervas conhecia.
        en: She delivered half the village and buried the other half. She took to the road when a fever came that none of her herbs knew.
      bonds:
        pt: Trata Tião como filho, e ele finge que não gosta.
        en: She treats Tião as a son, and he pretends to mind.
      goals:
        pt: Voltar para casa com a cura.
        en: To go home with the cure.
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
