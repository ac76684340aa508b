# The two kinds are the authors'. The names, the Buff skills and the descriptions are ours.
- name: Montante
  type: luaWeapon
  icon: lua/two-handed-sword
  folder: Guerreiro
  system:
    kind: dano
    className: Guerreiro
    example: true
    description: "Pede as duas mãos e devolve o esforço em cada golpe."
- name: Espada e Broquel
  type: luaWeapon
  icon: lua/swords-emblem
  folder: Guerreiro
  system:
    kind: buff
    className: Guerreiro
    buffs: { first: luta, second: fortitude }
    example: true
    description: "Uma lâmina para abrir a guarda, um disco de aço para fechar a sua."
- name: Cajado Estelar
  type: luaWeapon
  icon: lua/crescent-staff
  folder: Mago
  system:
    kind: dano
    className: Mago
    example: true
    description: "A ponta guarda luz de estrela e a solta no impacto."
- name: Grimório de Prata
  type: luaWeapon
  icon: lua/spell-book
  folder: Mago
  system:
    kind: buff
    className: Mago
    buffs: { first: magia, second: reflexos }
    example: true
    description: "As páginas viram sozinhas, um instante antes de você precisar."
- name: Arco Longo
  type: luaWeapon
  icon: lua/high-shot
  folder: Atirador
  system:
    kind: dano
    className: Atirador
    example: true
    description: "Alto como quem o empunha. A flecha chega pesada."
- name: Besta de Precisão
  type: luaWeapon
  icon: lua/crossbow
  folder: Atirador
  system:
    kind: buff
    className: Atirador
    buffs: { first: pontaria, second: reflexos }
    example: true
    description: "Leve, firme e pronta antes que o alvo se mexa."
- name: Malho de Cerco
  type: luaWeapon
  icon: lua/warhammer
  folder: Bastião
  system:
    kind: dano
    className: Bastião
    example: true
    description: "Foi feito para portões, e não distingue um portão de uma armadura."
- name: Escudo-Torre
  type: luaWeapon
  icon: lua/roman-shield
  folder: Bastião
  system:
    kind: buff
    className: Bastião
    buffs: { first: fortitude, second: luta }
    example: true
    description: "Uma muralha com alça, que também sabe empurrar."
- name: Lança de Caça
  type: luaWeapon
  icon: lua/barbed-spear
  folder: Domador
  system:
    kind: dano
    className: Domador
    example: true
    description: "Farpada, para presas maiores que o caçador."
- name: Chicote Trançado
  type: luaWeapon
  icon: lua/whip
  folder: Domador
  system:
    kind: buff
    className: Domador
    buffs: { first: adestramento, second: reflexos }
    example: true
    description: "O estalo dá a ordem e marca o passo da dupla."
- name: Machado da Sentença
  type: luaWeapon
  icon: lua/battle-axe
  folder: Justiceiro
  system:
    kind: dano
    className: Justiceiro
    example: true
    description: "Desce uma vez só, e não aceita recurso."
- name: Corrente do Juramento
  type: luaWeapon
  icon: lua/crossed-chains
  folder: Justiceiro
  system:
    kind: buff
    className: Justiceiro
    buffs: { first: luta, second: fortitude }
    example: true
    description: "Cada elo é uma promessa que ainda falta cumprir."
- name: Maça Consagrada
  type: luaWeapon
  icon: lua/flanged-mace
  folder: Clérigo
  system:
    kind: dano
    className: Clérigo
    example: true
    description: "Benzida na lua cheia, pesa mais sobre quem a merece."
- name: Relicário
  type: luaWeapon
  icon: lua/holy-symbol
  folder: Clérigo
  system:
    kind: buff
    className: Clérigo
    buffs: { first: magia, second: fortitude }
    example: true
    description: "Cabe na palma da mão e firma a voz na oração."
- name: Bordão de Espinhos
  type: luaWeapon
  icon: lua/thorny-vine
  folder: Curandeiro
  system:
    kind: dano
    className: Curandeiro
    example: true
    description: "Madeira viva, que floresce para os amigos e fura os demais."
- name: Sino de Ervas
  type: luaWeapon
  icon: lua/ringing-bell
  folder: Curandeiro
  system:
    kind: buff
    className: Curandeiro
    buffs: { first: magia, second: reflexos }
    example: true
    description: "Seu toque perfumado clareia a cabeça e apressa os pés."
- name: Adagas Gêmeas
  type: luaWeapon
  icon: lua/daggers
  folder: Ladino
  system:
    kind: dano
    className: Ladino
    example: true
    description: "Enquanto uma é vista, a outra trabalha."
- name: Lâmina Oculta
  type: luaWeapon
  icon: lua/cloak-dagger
  folder: Ladino
  system:
    kind: buff
    className: Ladino
    buffs: { first: luta, second: reflexos }
    example: true
    description: "Mora na manga e sai mais rápido que a suspeita."
- name: Foice Minguante
  type: luaWeapon
  icon: lua/scythe
  folder: Necromante
  system:
    kind: dano
    className: Necromante
    example: true
    description: "Curva como a última lua, colhe o que já ia murchar."
- name: Lanterna das Almas
  type: luaWeapon
  icon: lua/lantern-flame
  folder: Necromante
  system:
    kind: buff
    className: Necromante
    buffs: { first: magia, second: fortitude }
    example: true
    description: "A chama fria sussurra conselhos e espanta o cansaço."
