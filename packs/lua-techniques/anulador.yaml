- name: { pt: Anulador, en: Nullifier }
  type: technique
  icon: lua/interdiction
  folder: { pt: Fora dos kits, en: Outside the kits }
  system:
    classes: [Mago, Clérigo]
    kind: effect
    level: 21
    maxLevel: 25
    description:
      pt: "A arte de desfazer a magia dos outros. O jogo ainda não diz como ela funciona nem quanto custa: combine com o
        mestre."
      en: "The art of undoing other people's magic. The game does not yet say how it works or what it costs: agree on
        that with the GM."
