- name: { pt: Seu Aparício, en: Old Aparício }
  type: riftCharacter
  icon: rift/mustache
  flags: { fratura-e-lua: { example: { owner: everyone }, starter: { square: [4, 5] } } }
  system:
    rank: E
    attributes: { impeto: 2, graca: 0, astucia: 1, encanto: 4, conexao: 3 }
    description:
      pt: Feirante aposentado. Conversa com qualquer coisa, e quase sempre sai com desconto.
      en: A retired market trader. He will talk to anything, and nearly always gets a discount.
    example: true
  items:
    - { from: rift-traits/dez-anos-de-feira-livre }
    - { from: rift-traits/ouve-o-zumbido-das-fendas }
    - { from: rift-weapons/berrante-trincado }
    - { from: rift-weapons/tampa-de-bueiro }
