- name: { pt: Tião Coruja, en: Tião the Owl }
  type: luaCharacter
  icon: lua/bowman
  flags: { fratura-e-lua: { starter: { square: [5, 8] } } }
  system:
    attributes:
      { agilidade: { base: 3 }, intelecto: { base: 1 }, vigor: { base: 2 }, presenca: { base: 2 }, forca: { base: 1 } }
    training: { pontaria: 3, reflexos: 2, fortitude: 1, percepcao: 2, furtividade: 2, sobrevivencia: 1, vontade: 1 }
    axes: { elemento: { pt: Vento, en: Wind } }
    description:
      pt: Dorme de dia, fala pouco e nunca precisou buscar uma flecha longe do alvo.
      en: Sleeps by day, says little and has never had to look far from the target for an arrow.
    background:
      age: "22"
      homeland:
        pt: A mata do alto da serra
        en: The woods high in the hills
      faith:
        pt: Deixa fumo para os donos da mata
        en: Leaves tobacco for the keepers of the woods
      story:
        pt: Vigiava rebanhos à noite, até que uma névoa com dentes levou as ovelhas e o seu irmão. Foi o único tiro que já errou.
        en: He watched flocks by night, until a mist with teeth took the sheep and his brother. It is the only shot he has ever missed.
      bonds:
        pt: Faz companhia a Olavo nas madrugadas, sem trocar uma palavra.
        en: He sits up with Olavo through the small hours, without a word.
      goals:
        pt: Achar o rastro do irmão.
        en: To pick up his brother's trail.
    example: true
  items:
    - { from: lua-classes/atirador }
    - { from: lua-weapons/arco-longo }
    - { from: lua-gear/bracadeiras-do-falcoeiro }
    - { from: lua-techniques/ataque-basico-atirador, system: { kitOf: Atirador } }
    - { from: lua-techniques/tiro-de-relance, system: { kitOf: Atirador } }
    - { from: lua-techniques/revoada, system: { kitOf: Atirador } }
    - { from: lua-techniques/virote-no-tendao, system: { kitOf: Atirador } }
    - { from: lua-techniques/flecha-da-lua-nova, system: { kitOf: Atirador } }
