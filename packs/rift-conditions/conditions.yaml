- name: Envenenado
  type: condition
  icon: rift/poison-bottle
  system:
    description:
      pt: Suor frio, boca amarga e as pernas de outra pessoa.
      en: Cold sweat, a bitter mouth and somebody else's legs.
    duration: { type: counter, die: 6 }
    modifiers:
      - { target: allTests, formula: "-2" }
    example: true
- name: { pt: Ofuscado, en: Dazzled }
  type: condition
  icon: rift/blindfold
  system:
    description:
      pt: Uma mancha branca no meio de tudo o que olha.
      en: A white blot in the middle of everything they look at.
    duration: { type: counter, die: 4 }
    modifiers:
      - { target: disadvantage }
    example: true
- name: { pt: Apavorado, en: Terrified }
  type: condition
  icon: rift/screaming
  system:
    description:
      pt: O corpo já decidiu fugir e só espera a ordem.
      en: The body has already decided to run, and is only waiting for the word.
    duration: { type: counter, die: 4 }
    modifiers:
      - { target: attribute, key: encanto, formula: "-2" }
      - { target: attribute, key: astucia, formula: "-1" }
    example: true
- name: { pt: Ferida Aberta, en: Open Wound }
  type: condition
  icon: rift/bleeding-wound
  system:
    description:
      pt: Qualquer golpe encontra o caminho já feito.
      en: Every blow finds the way already cleared.
    duration: { type: counter, die: 8 }
    modifiers:
      - { target: damageTaken, formula: "+1" }
    example: true
- name: { pt: Atordoado, en: Stunned }
  type: condition
  icon: rift/knocked-out-stars
  system:
    description:
      pt: O mundo chega com meio segundo de atraso.
      en: The world arrives half a second late.
    duration: { type: clock, size: 2 }
    modifiers:
      - { target: disadvantage }
      - { target: attribute, key: graca, formula: "-1" }
    example: true
- name: { pt: Sangue Quente, en: Hot Blood }
  type: condition
  icon: rift/enrage
  system:
    description:
      pt: A dor fica para depois.
      en: The pain can wait.
    duration: { type: clock, size: 3 }
    modifiers:
      - { target: damageDealt, formula: "+1d4" }
    example: true
- name: { pt: Agarrado, en: Grabbed }
  type: condition
  icon: rift/grab
  system:
    description:
      pt: Alguém o segura, e não pretende soltar.
      en: Someone has hold of them, and does not mean to let go.
    duration: { type: active, cost: { pt: Manter as duas mãos ocupadas, en: Keeping both hands busy } }
    modifiers:
      - { target: attribute, key: graca, formula: "-2" }
    example: true
- name: { pt: Sob Cobertura, en: Covered }
  type: condition
  icon: rift/shield-reflect
  system:
    description:
      pt: Um aliado vigia cada passo seu.
      en: An ally is watching their every step.
    duration: { type: active, cost: { pt: Não fazer mais nada no turno, en: Doing nothing else on your turn } }
    modifiers:
      - { target: advantage }
    example: true
- name: { pt: Exausto, en: Exhausted }
  type: condition
  icon: rift/tired-eye
  system:
    description:
      pt: Só uma noite inteira de sono resolve.
      en: Only a full night's sleep will fix it.
    duration: { type: permanent }
    modifiers:
      - { target: allTests, formula: "-1" }
      - { target: maxVida, formula: "-5" }
    example: true
