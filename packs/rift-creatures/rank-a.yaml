- name: Olho Errante
  type: riftCreature
  icon: foe/eyestalk
  folder: Rank A
  system:
    rank: A
    role: minion
    specialty: astucia
    weakness: impeto
    description: Só olha. O problema é para quem ele conta.
    example: true
- name: Cavaleiro do Avesso
  type: riftCreature
  icon: foe/black-knight-helm
  folder: Rank A
  system:
    rank: A
    role: standard
    specialty: graca
    weakness: encanto
    description: Uma armadura com o lado de dentro para fora, e modos impecáveis.
    example: true
- name: Iara do Poço Sem Fundo
  type: riftCreature
  icon: foe/mermaid
  folder: Rank A
  system:
    rank: A
    role: elite
    specialty: encanto
    weakness: astucia
    description: Canta com a voz de quem você deixou esperando em casa.
    example: true
- name: Boitatá
  type: riftCreature
  icon: foe/sea-serpent
  folder: Rank A
  prototypeToken: { width: 2, height: 2 }
  system:
    rank: A
    role: boss
    specialty: conexao
    weakness: astucia
    description: Uma serpente de fogo, com os olhos de tudo o que já devorou.
    example: true
