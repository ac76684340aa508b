- name: Envenenado
  type: condition
  icon: rift/poison-bottle
  system:
    description: Suor frio, boca amarga e as pernas de outra pessoa.
    duration: { type: counter, die: 6 }
    modifiers:
      - { target: allTests, formula: "-2" }
    example: true
- name: Ofuscado
  type: condition
  icon: rift/blindfold
  system:
    description: Uma mancha branca no meio de tudo o que olha.
    duration: { type: counter, die: 4 }
    modifiers:
      - { target: disadvantage }
    example: true
- name: Apavorado
  type: condition
  icon: rift/screaming
  system:
    description: O corpo já decidiu fugir e só espera a ordem.
    duration: { type: counter, die: 4 }
    modifiers:
      - { target: attribute, key: encanto, formula: "-2" }
      - { target: attribute, key: astucia, formula: "-1" }
    example: true
- name: Ferida Aberta
  type: condition
  icon: rift/bleeding-wound
  system:
    description: Qualquer golpe encontra o caminho já feito.
    duration: { type: counter, die: 8 }
    modifiers:
      - { target: damageTaken, formula: "+1" }
    example: true
- name: Atordoado
  type: condition
  icon: rift/knocked-out-stars
  system:
    description: O mundo chega com meio segundo de atraso.
    duration: { type: clock, size: 2 }
    modifiers:
      - { target: disadvantage }
      - { target: attribute, key: graca, formula: "-1" }
    example: true
- name: Sangue Quente
  type: condition
  icon: rift/enrage
  system:
    description: A dor fica para depois.
    duration: { type: clock, size: 3 }
    modifiers:
      - { target: damageDealt, formula: "+1d4" }
    example: true
- name: Agarrado
  type: condition
  icon: rift/grab
  system:
    description: Alguém o segura, e não pretende soltar.
    duration: { type: active, cost: Manter as duas mãos ocupadas }
    modifiers:
      - { target: attribute, key: graca, formula: "-2" }
    example: true
- name: Sob Cobertura
  type: condition
  icon: rift/shield-reflect
  system:
    description: Um aliado vigia cada passo seu.
    duration: { type: active, cost: Não fazer mais nada no turno }
    modifiers:
      - { target: advantage }
    example: true
- name: Exausto
  type: condition
  icon: rift/tired-eye
  system:
    description: Só uma noite inteira de sono resolve.
    duration: { type: permanent }
    modifiers:
      - { target: allTests, formula: "-1" }
      - { target: maxVida, formula: "-5" }
    example: true
