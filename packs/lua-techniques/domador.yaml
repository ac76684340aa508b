- name: Ataque do Domador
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
    description: Provisório, até a classe ganhar um ataque seu. O dano seco vem do jogo; o nome e o teste de Luta são nossos.
- name: Âncora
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
    description: "Um assobio, e a fera acossa o alvo pelos flancos. No jogo esta habilidade é só um rascunho: o efeito e o custo são nossos."
    hasCondition: true
    condition:
      name: Acossado
      text: Não tira os olhos da fera.
      duration: { type: clock, size: 2 }
      modifiers:
        - { target: skill, key: reflexos, formula: "-2" }
- name: Apoio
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
    description: "A fera se põe ao lado de um aliado e rosna por ele. No jogo esta habilidade é só um rascunho: o efeito e o custo são nossos."
    hasCondition: true
    condition:
      name: Escoltado
      text: Tem quem lhe vigie as costas.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: defesaTotal, formula: "+3" }
- name: Elo da Fera
  type: technique
  icon: lua/paw-print
  folder: Domador
  system:
    classes: [Domador]
    origin: automatic
    kind: effect
    description: Longe ou perto, nesta cena ou em outra, o Domador sente para que lado está a sua fera e como ela passa. Não rola nem gasta nada, e não descobre mais do que isso.
