# `kitValues` are digests of values that version 1 shipped, so that a copy which still has them does not look edited.
- name: Ataque Básico
  slug: ataque-basico-justiceiro
  type: technique
  icon: lua/battle-axe
  folder: Justiceiro
  system:
    classes: [Justiceiro]
    origin: basic
    kind: attack
    skill: luta
    dice: 1d4
    example: true
    description: Um golpe direto, de quem já ouviu desculpas demais.
- name: Primeiro Aviso
  type: technique
  icon: lua/pointing
  folder: Justiceiro
  system:
    classes: [Justiceiro]
    kind: attack
    skill: luta
    tier: normal
    cost: 2
    dice: 1d4
    range: "1"
    example: true
    kitValues: ["lysko4ky"]
    description: Dói o bastante para que não precise haver um segundo.
    hasCondition: true
    condition:
      name: Marcado
      text: A culpa pesa e abre a guarda.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: damageTaken, formula: "+2" }
      stacks: true
- name: Elos da Promessa
  type: technique
  icon: lua/crossed-chains
  folder: Justiceiro
  system:
    classes: [Justiceiro]
    kind: attack
    skill: luta
    tier: forte
    cost: 8
    dice: 4d4
    weapon: Corrente do Juramento
    range: "3"
    example: true
    kitValues: ["Liey2aiV"]
    description: A corrente se enrola no braço armado e aperta a cada mentira.
    hasCondition: true
    condition:
      name: Acorrentado
      text: Luta com um braço só.
      duration: { type: active, cost: 2 Energia }
      modifiers:
        - { target: skill, key: luta, formula: "-3" }
- name: Sentença
  type: technique
  icon: lua/axe-swing
  folder: Justiceiro
  system:
    classes: [Justiceiro]
    kind: attack
    skill: luta
    tier: especial
    cost: 16
    dice: 8d4
    weapon: Machado da Sentença
    range: "1"
    example: true
    description: O Justiceiro diz o crime em voz alta. O machado diz o resto.
- name: O Peso da Balança
  type: technique
  icon: lua/scales
  folder: Justiceiro
  system:
    classes: [Justiceiro]
    kind: attack
    skill: luta
    tier: ultimate
    cost: 28
    dice: 14d4
    range: "1"
    uses: 1
    usesPer: combat
    example: true
    kitValues: ["xaZaqPDF"]
    description: Todo o mal que o alvo fez volta de uma vez, no mesmo golpe.
- name: Dívida de Sangue
  type: technique
  icon: lua/scales
  folder: Justiceiro
  system:
    classes: [Justiceiro]
    kind: effect
    activation: passive
    threshold: 50
    description: Cada ferida recebida entra na conta, e a conta é cobrada.
    hasCondition: true
    condition:
      modifiers:
        - { target: damageDealt, formula: "+4" }
    example: true
