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
    description:
      pt: Um golpe direto, de quem já ouviu desculpas demais.
      en: A straight blow, from someone who has heard too many excuses.
- name: { pt: Primeiro Aviso, en: First Warning }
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
    description:
      pt: Dói o bastante para que não precise haver um segundo.
      en: It hurts enough that there need not be a second.
    hasCondition: true
    condition:
      name: { pt: Marcado, en: Marked }
      text:
        pt: A culpa pesa e abre a guarda.
        en: Guilt weighs on them and drags their guard down.
      duration: { type: counter, die: 4 }
      modifiers:
        - { target: damageTaken, formula: "+2" }
      stacks: true
- name: { pt: Elos da Promessa, en: Links of the Promise }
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
    description:
      pt: A corrente se enrola no braço armado e aperta a cada mentira.
      en: The chain wraps around the weapon arm and tightens with every lie.
    hasCondition: true
    condition:
      name: { pt: Acorrentado, en: Chained }
      text:
        pt: Luta com um braço só.
        en: Fighting with one arm.
      duration: { type: active, cost: { pt: 2 Energia, en: 2 Energy } }
      modifiers:
        - { target: skill, key: luta, formula: "-3" }
- name: { pt: Sentença, en: Sentence }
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
    description:
      pt: O Justiceiro diz o crime em voz alta. O machado diz o resto.
      en: The Avenger names the crime aloud. The axe says the rest.
- name: { pt: O Peso da Balança, en: The Weight of the Scales }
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
    description:
      pt: Todo o mal que o alvo fez volta de uma vez, no mesmo golpe.
      en: All the harm that the target has done comes back at once, in a single blow.
- name: { pt: Dívida de Sangue, en: Blood Debt }
  type: technique
  icon: lua/scales
  folder: Justiceiro
  system:
    classes: [Justiceiro]
    kind: effect
    activation: passive
    threshold: 50
    description:
      pt: Cada ferida recebida entra na conta, e a conta é cobrada.
      en: Every wound taken goes on the bill, and the bill gets paid.
    hasCondition: true
    condition:
      modifiers:
        - { target: damageDealt, formula: "+4" }
    example: true
