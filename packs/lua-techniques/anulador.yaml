- name: Anulador
  type: technique
  icon: lua/interdiction
  folder: Fora dos kits
  system:
    classes: [Mago, Clérigo]
    kind: effect
    level: 21
    maxLevel: 25
    description: "A arte de desfazer a magia dos outros. O jogo ainda não diz como ela funciona nem quanto custa: combine com o mestre."
