# The names and the shapes are the authors'. The skills and the descriptions are ours.
- name: { pt: Guerreiro, en: Warrior }
  type: luaClass
  icon: lua/swordman
  system:
    points: { luta: 2, fortitude: 1 }
    example: true
    description:
      pt: Resolve a luta de perto, com aço e treino, e aguenta o troco.
      en: Settles a fight up close, with steel and training, and can take what comes back.
- name: { pt: Mago, en: Mage }
  type: luaClass
  icon: lua/wizard-face
  system:
    points: { magia: 2, reflexos: 1 }
    example: true
    description:
      pt: Dobra a Energia à própria vontade e prefere não estar onde o golpe cai.
      en: Bends Energy to their will, and prefers not to be where the blow lands.
- name: { pt: Atirador, en: Marksman }
  type: luaClass
  icon: lua/archer
  system:
    points: { pontaria: 2, reflexos: 1 }
    example: true
    description:
      pt: Escolhe a distância, espera a brecha e raramente precisa de um segundo tiro.
      en: Picks the distance, waits for the opening and rarely needs a second shot.
- name: { pt: Bastião, en: Bastion }
  type: luaClass
  icon: lua/castle
  system:
    points: { fortitude: 3 }
    example: true
    description:
      pt: Fica de pé quando todos recuam. Ninguém acumula mais Vida.
      en: Stays standing when everyone else falls back. Nobody builds up more Health.
- name: { pt: Domador, en: Tamer }
  type: luaClass
  icon: lua/wolf-howl
  system:
    points: { adestramento: 2, reflexos: 1 }
    bond: true
    example: true
    description:
      pt: "Nunca anda só: sente onde e como está a fera que o acompanha."
      en: Never walks alone, and senses where their beast is and how it fares.
- name: { pt: Justiceiro, en: Avenger }
  type: luaClass
  icon: lua/scales
  system:
    points: { luta: 1, fortitude: 1, intimidacao: 1 }
    example: true
    description:
      pt: Cobra as dívidas que a lei esqueceu, e sua fama chega antes dele.
      en: Collects the debts that the law forgot. Their reputation arrives first.
- name: { pt: Clérigo, en: Cleric }
  type: luaClass
  icon: lua/prayer
  system:
    points: { magia: 1, fortitude: 1, vontade: 1 }
    example: true
    description:
      pt: Tira da fé a magia e a firmeza, no corpo e na mente.
      en: Draws magic from faith, and firmness of body and mind.
- name: { pt: Curandeiro, en: Healer }
  type: luaClass
  icon: lua/healing
  system:
    points: { magia: 1, reflexos: 1, medicina: 1 }
    example: true
    description:
      pt: Cruza o campo de batalha para chegar a tempo a quem caiu.
      en: Crosses the battlefield to reach the fallen in time.
- name: { pt: Ladino, en: Rogue }
  type: luaClass
  icon: lua/hooded-assassin
  system:
    points: { luta: 1, reflexos: 1, furtividade: 1 }
    example: true
    description:
      pt: Entra sem ser visto, acerta primeiro e some antes da resposta.
      en: Gets in unseen, strikes first and is gone before the answer.
- name: { pt: Necromante, en: Necromancer }
  type: luaClass
  icon: lua/skull-staff
  system:
    points: { magia: 1, fortitude: 1, ocultismo: 1 }
    example: true
    description:
      pt: Estuda o que resta depois da morte, e já não se abala com ela.
      en: Studies what is left after death, and is no longer troubled by it.
