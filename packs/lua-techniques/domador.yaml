- name: { pt: Ataque do Domador, en: Tamer's Attack }
  type: technique
  icon: lua/whip
  folder: Domador
  system:
    classes: [Domador]
    kind: attack
    skill: luta
    dice: 2d4
    flat: true
    example: true
    description:
      pt: Provisório, até a classe ganhar um ataque seu. O dano seco vem do jogo; o nome e o teste de Luta são nossos.
      en: A stand-in, until the class has an attack of its own. The flat damage comes from the game; the name and the
        Fighting test are ours.
- name: { pt: Âncora, en: Anchor }
  type: technique
  icon: lua/wolf-howl
  folder: Domador
  system:
    classes: [Domador]
    kind: effect
    tier: normal
    cost: 2
    range: "6"
    example: true
    description:
      pt: "Um assobio, e a fera acossa o alvo pelos flancos. No jogo esta habilidade é só um rascunho: o efeito e o
        custo são nossos."
      en: "One whistle, and the beast harries the target's flanks. In the game this ability is only a sketch: the effect
        and the cost are ours."
    hasCondition: true
    condition:
      name: { pt: Acossado, en: Harried }
      text:
        pt: Não tira os olhos da fera.
        en: Cannot look away from the beast.
      duration: { type: clock, size: 2 }
      modifiers:
        - { target: skill, key: reflexos, formula: "-2" }
- name: { pt: Apoio, en: Support }
  type: technique
  icon: lua/paw-heart
  folder: Domador
  system:
    classes: [Domador]
    kind: effect
    tier: forte
    cost: 6
    range: "6"
    example: true
    description:
      pt: "A fera se põe ao lado de um aliado e rosna por ele. No jogo esta habilidade é só um rascunho: o efeito e o
        custo são nossos."
      en: "The beast stands beside an ally and growls on their behalf. In the game this ability is only a sketch: the
        effect and the cost are ours."
    hasCondition: true
    condition:
      name: { pt: Escoltado, en: Escorted }
      text:
        pt: Tem quem lhe vigie as costas.
        en: Someone has their back.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: defesaTotal, formula: "+3" }
- name: { pt: Elo da Fera, en: Beast Bond }
  type: technique
  icon: lua/paw-print
  folder: Domador
  system:
    classes: [Domador]
    origin: automatic
    kind: effect
    description:
      pt: Longe ou perto, nesta cena ou em outra, o Domador sente para que lado está a sua fera e como ela passa. Não
        rola nem gasta nada, e não descobre mais do que isso.
      en: Near or far, in this scene or another, the Tamer senses which way their beast is and how it fares. It takes no
        roll, costs nothing and reveals no more than that.
