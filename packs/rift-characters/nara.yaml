name: { pt: Nara, en: Nara }
type: riftCharacter
icon: rift/bandana
flags: { fratura-e-lua: { example: { owner: player1 }, starter: { square: [6, 6] } } }
system:
  rank: E
  attributes: { impeto: 4, graca: 2, astucia: 1, encanto: 0, conexao: 3 }
  description:
    pt: Estivadora que trocou o cais pelas Fraturas.
    en: A dockworker who left the wharf for the rifts.
  example: true
  notes:
    pt: O nome, o Rank, Ímpeto 4, Graça 2 e o Traço da doca vêm do texto de Dungeon Rift; o resto é nosso.
    en: The name, the Rank, Drive 4, Grace 2 and the dock Trait come from the text of Dungeon Rift; the rest is ours.
items:
  - {
      name: { pt: Dois anos de doca, en: Two years on the docks },
      type: trait,
      icon: rift/anchor,
      system: { bonus: 2 },
    }
  - {
      name: { pt: Não deixa ninguém para trás, en: Leaves nobody behind },
      type: trait,
      icon: rift/three-friends,
      system: { bonus: 2, example: true },
    }
  - { from: rift-weapons/marreta-de-demolicao }
