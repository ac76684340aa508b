- name: { pt: Juca Corisco, en: Juca Lightning }
  type: riftCharacter
  icon: rift/full-motorcycle-helmet
  flags: { fratura-e-lua: { example: { owner: everyone }, starter: { square: [5, 8] } } }
  system:
    rank: E
    attributes: { impeto: 2, graca: 4, astucia: 3, encanto: 1, conexao: 0 }
    description:
      pt: Entregador. Entrou numa Fratura por engano, cortando caminho, e ainda chegou no prazo.
      en: A courier. He rode into a rift by mistake, taking a shortcut, and still delivered on time.
    example: true
  items:
    - { from: rift-traits/entregas-de-moto-na-chuva }
    - { from: rift-traits/cria-de-roda-de-capoeira }
    - { from: rift-weapons/faca-de-mergulho }
    - { from: rift-weapons/arco-de-polia }
