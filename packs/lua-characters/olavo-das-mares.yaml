- name: { pt: Olavo das Marés, en: Olavo of the Tides }
  type: luaCharacter
  icon: lua/wisdom
  flags: { fratura-e-lua: { starter: { square: [4, 5] } } }
  system:
    attributes:
      { agilidade: { base: 2 }, intelecto: { base: 3 }, vigor: { base: 2 }, presenca: { base: 2 }, forca: { base: 0 } }
    training: { magia: 3, reflexos: 2, fortitude: 1, ocultismo: 2, ciencias: 1, investigacao: 1, vontade: 2 }
    axes: { elemento: { pt: Água, en: Water }, superior: { pt: Lunar, en: Lunar } }
    description:
      pt: Mede a lua toda noite há vinte anos, e jura que ela está mais perto.
      en: He has measured the moon every night for twenty years, and swears it is getting closer.
    background:
      age: "63"
      homeland:
        pt: Um farol numa ilha de pedra
        en: A lighthouse on a rocky island
      faith:
        pt: Só no que consegue medir
        en: Only in what he can measure
      story:
        pt: Era faroleiro, e anotava as marés para passar o tempo. Um dia as contas deixaram de fechar. Ninguém respondeu às suas cartas, então ele resolveu ir pessoalmente.
        en: He kept a lighthouse, and logged the tides to pass the time. One day the sums stopped adding up. Nobody answered his letters, so he decided to go in person.
      bonds:
        pt: Dandara foi a primeira pessoa que o ouviu até o fim.
        en: Dandara was the first person to hear him out.
      goals:
        pt: Provar que tem razão, e torcer para não ter.
        en: To prove that he is right, and hope that he is not.
    example: true
  items:
    - { from: lua-classes/mago }
    - { from: lua-weapons/grimorio-de-prata }
    - { from: lua-gear/diadema-do-plenilunio }
    - { from: lua-techniques/ataque-basico-mago, system: { kitOf: Mago } }
    - { from: lua-techniques/fagulha-de-estrela, system: { kitOf: Mago } }
    - { from: lua-techniques/geada-da-madrugada, system: { kitOf: Mago } }
    - { from: lua-techniques/labirinto-de-espelhos, system: { kitOf: Mago } }
    - { from: lua-techniques/chuva-de-meteoros, system: { kitOf: Mago } }
