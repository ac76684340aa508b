# The two kinds are the authors'. The names, the Buff skills and the descriptions are ours.
- name: { pt: Montante, en: Greatsword }
  type: luaWeapon
  icon: lua/two-handed-sword
  folder: Guerreiro
  system:
    kind: dano
    className: Guerreiro
    example: true
    description:
      pt: Pede as duas mãos e devolve o esforço em cada golpe.
      en: It asks for both hands, and repays the effort with every blow.
- name: { pt: Espada e Broquel, en: Sword and Buckler }
  type: luaWeapon
  icon: lua/swords-emblem
  folder: Guerreiro
  system:
    kind: buff
    className: Guerreiro
    buffs: { first: luta, second: fortitude }
    example: true
    description:
      pt: Uma lâmina para abrir a guarda, um disco de aço para fechar a sua.
      en: A blade to open their guard, a steel disc to close yours.
- name: { pt: Cajado Estelar, en: Star Staff }
  type: luaWeapon
  icon: lua/crescent-staff
  folder: Mago
  system:
    kind: dano
    className: Mago
    example: true
    description:
      pt: A ponta guarda luz de estrela e a solta no impacto.
      en: The tip stores starlight and lets it out on impact.
- name: { pt: Grimório de Prata, en: Silver Grimoire }
  type: luaWeapon
  icon: lua/spell-book
  folder: Mago
  system:
    kind: buff
    className: Mago
    buffs: { first: magia, second: reflexos }
    example: true
    description:
      pt: As páginas viram sozinhas, um instante antes de você precisar.
      en: The pages turn by themselves, a moment before you need them.
- name: { pt: Arco Longo, en: Longbow }
  type: luaWeapon
  icon: lua/high-shot
  folder: Atirador
  system:
    kind: dano
    className: Atirador
    example: true
    description:
      pt: Alto como quem o empunha. A flecha chega pesada.
      en: As tall as its archer. The arrow lands heavy.
- name: { pt: Besta de Precisão, en: Precision Crossbow }
  type: luaWeapon
  icon: lua/crossbow
  folder: Atirador
  system:
    kind: buff
    className: Atirador
    buffs: { first: pontaria, second: reflexos }
    example: true
    description:
      pt: Leve, firme e pronta antes que o alvo se mexa.
      en: Light, steady and ready before the target moves.
- name: { pt: Malho de Cerco, en: Siege Maul }
  type: luaWeapon
  icon: lua/warhammer
  folder: Bastião
  system:
    kind: dano
    className: Bastião
    example: true
    description:
      pt: Foi feito para portões, e não distingue um portão de uma armadura.
      en: It was made for gates, and cannot tell a gate from a suit of armor.
- name: { pt: Escudo-Torre, en: Tower Shield }
  type: luaWeapon
  icon: lua/roman-shield
  folder: Bastião
  system:
    kind: buff
    className: Bastião
    buffs: { first: fortitude, second: luta }
    example: true
    description:
      pt: Uma muralha com alça, que também sabe empurrar.
      en: A wall with a handle, which also knows how to shove.
- name: { pt: Lança de Caça, en: Hunting Spear }
  type: luaWeapon
  icon: lua/barbed-spear
  folder: Domador
  system:
    kind: dano
    className: Domador
    example: true
    description:
      pt: Farpada, para presas maiores que o caçador.
      en: Barbed, for prey bigger than the hunter.
- name: { pt: Chicote Trançado, en: Braided Whip }
  type: luaWeapon
  icon: lua/whip
  folder: Domador
  system:
    kind: buff
    className: Domador
    buffs: { first: adestramento, second: reflexos }
    example: true
    description:
      pt: O estalo dá a ordem e marca o passo da dupla.
      en: Its crack gives the order and sets the pace for the pair.
- name: { pt: Machado da Sentença, en: Axe of Judgment }
  type: luaWeapon
  icon: lua/battle-axe
  folder: Justiceiro
  system:
    kind: dano
    className: Justiceiro
    example: true
    description:
      pt: Desce uma vez só, e não aceita recurso.
      en: It falls only once, and allows no appeal.
- name: { pt: Corrente do Juramento, en: Oath Chain }
  type: luaWeapon
  icon: lua/crossed-chains
  folder: Justiceiro
  system:
    kind: buff
    className: Justiceiro
    buffs: { first: luta, second: fortitude }
    example: true
    description:
      pt: Cada elo é uma promessa que ainda falta cumprir.
      en: Every link is a promise yet to be kept.
- name: { pt: Maça Consagrada, en: Hallowed Mace }
  type: luaWeapon
  icon: lua/flanged-mace
  folder: Clérigo
  system:
    kind: dano
    className: Clérigo
    example: true
    description:
      pt: Benzida na lua cheia, pesa mais sobre quem a merece.
      en: Blessed under the full moon, it falls heavier on those who deserve it.
- name: { pt: Relicário, en: Reliquary }
  type: luaWeapon
  icon: lua/holy-symbol
  folder: Clérigo
  system:
    kind: buff
    className: Clérigo
    buffs: { first: magia, second: fortitude }
    example: true
    description:
      pt: Cabe na palma da mão e firma a voz na oração.
      en: It fits in the palm of a hand, and steadies the voice in prayer.
- name: { pt: Bordão de Espinhos, en: Thorn Staff }
  type: luaWeapon
  icon: lua/thorny-vine
  folder: Curandeiro
  system:
    kind: dano
    className: Curandeiro
    example: true
    description:
      pt: Madeira viva, que floresce para os amigos e fura os demais.
      en: Living wood, which flowers for friends and pricks everyone else.
- name: { pt: Sino de Ervas, en: Herb Bell }
  type: luaWeapon
  icon: lua/ringing-bell
  folder: Curandeiro
  system:
    kind: buff
    className: Curandeiro
    buffs: { first: magia, second: reflexos }
    example: true
    description:
      pt: Seu toque perfumado clareia a cabeça e apressa os pés.
      en: Its fragrant chime clears the head and quickens the feet.
- name: { pt: Adagas Gêmeas, en: Twin Daggers }
  type: luaWeapon
  icon: lua/daggers
  folder: Ladino
  system:
    kind: dano
    className: Ladino
    example: true
    description:
      pt: Enquanto uma é vista, a outra trabalha.
      en: While one is being watched, the other does the work.
- name: { pt: Lâmina Oculta, en: Hidden Blade }
  type: luaWeapon
  icon: lua/cloak-dagger
  folder: Ladino
  system:
    kind: buff
    className: Ladino
    buffs: { first: luta, second: reflexos }
    example: true
    description:
      pt: Mora na manga e sai mais rápido que a suspeita.
      en: It lives up a sleeve, and comes out faster than suspicion.
- name: { pt: Foice Minguante, en: Waning Scythe }
  type: luaWeapon
  icon: lua/scythe
  folder: Necromante
  system:
    kind: dano
    className: Necromante
    example: true
    description:
      pt: Curva como a última lua, colhe o que já ia murchar.
      en: Curved like the last of the moon, it reaps what was about to wither.
- name: { pt: Lanterna das Almas, en: Lantern of Souls }
  type: luaWeapon
  icon: lua/lantern-flame
  folder: Necromante
  system:
    kind: buff
    className: Necromante
    buffs: { first: magia, second: fortitude }
    example: true
    description:
      pt: A chama fria sussurra conselhos e espanta o cansaço.
      en: The cold flame whispers advice and keeps weariness away.
