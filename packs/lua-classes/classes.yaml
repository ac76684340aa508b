# The names and the shapes are the authors'. The skills and the descriptions are ours.
- name: Guerreiro
  type: luaClass
  icon: lua/swordman
  system:
    points: { luta: 2, fortitude: 1 }
    example: true
    description: "Resolve a luta de perto, com aço e treino, e aguenta o troco."
- name: Mago
  type: luaClass
  icon: lua/wizard-face
  system:
    points: { magia: 2, reflexos: 1 }
    example: true
    description: "Dobra a Energia à própria vontade e prefere não estar onde o golpe cai."
- name: Atirador
  type: luaClass
  icon: lua/archer
  system:
    points: { pontaria: 2, reflexos: 1 }
    example: true
    description: "Escolhe a distância, espera a brecha e raramente precisa de um segundo tiro."
- name: Bastião
  type: luaClass
  icon: lua/castle
  system:
    points: { fortitude: 3 }
    example: true
    description: "Fica de pé quando todos recuam. Ninguém acumula mais Vida."
- name: Domador
  type: luaClass
  icon: lua/wolf-howl
  system:
    points: { adestramento: 2, reflexos: 1 }
    bond: true
    example: true
    description: "Nunca anda só: sente onde e como está a fera que o acompanha."
- name: Justiceiro
  type: luaClass
  icon: lua/scales
  system:
    points: { luta: 1, fortitude: 1, intimidacao: 1 }
    example: true
    description: "Cobra as dívidas que a lei esqueceu, e sua fama chega antes dele."
- name: Clérigo
  type: luaClass
  icon: lua/prayer
  system:
    points: { magia: 1, fortitude: 1, vontade: 1 }
    example: true
    description: "Tira da fé a magia e a firmeza, no corpo e na mente."
- name: Curandeiro
  type: luaClass
  icon: lua/healing
  system:
    points: { magia: 1, reflexos: 1, medicina: 1 }
    example: true
    description: "Cruza o campo de batalha para chegar a tempo a quem caiu."
- name: Ladino
  type: luaClass
  icon: lua/hooded-assassin
  system:
    points: { luta: 1, reflexos: 1, furtividade: 1 }
    example: true
    description: "Entra sem ser visto, acerta primeiro e some antes da resposta."
- name: Necromante
  type: luaClass
  icon: lua/skull-staff
  system:
    points: { magia: 1, fortitude: 1, ocultismo: 1 }
    example: true
    description: "Estuda o que resta depois da morte, e já não se abala com ela."
