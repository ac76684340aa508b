name: Nara
type: riftCharacter
icon: rift/woman-elf-face
flags: { fratura-e-lua: { example: { owner: player1 }, starter: { square: [6, 6] } } }
system:
  rank: E
  attributes: { impeto: 4, graca: 2, astucia: 1, encanto: 0, conexao: 3 }
  description: Estivadora que trocou o cais pelas Fraturas.
  example: true
  notes: O nome, o Rank, Ímpeto 4, Graça 2 e o Traço da doca vêm do texto de Dungeon Rift; o resto é nosso.
items:
  - { name: Dois anos de doca, type: trait, icon: rift/anchor, system: { bonus: 2 } }
  - { name: Não deixa ninguém para trás, type: trait, icon: rift/three-friends, system: { bonus: 2, example: true } }
  - { from: rift-weapons/marreta-de-demolicao }
