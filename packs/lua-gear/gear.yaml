- name: { pt: Gibão de Couro, en: Leather Jerkin }
  type: gear
  icon: lua/leather-vest
  system:
    description:
      pt: Remendado tantas vezes que já é mais remendo do que gibão.
      en: Patched so many times that it is more patch than jerkin.
    bonuses:
      - { subject: defesaTotal, floor: 1 }
    example: true
- name: { pt: Cota de Escamas Prateadas, en: Silver Scale Mail }
  type: gear
  icon: lua/scale-mail
  system:
    description:
      pt: Protege qualquer um, mas só se ajusta a quem vive na linha de frente.
      en: It protects anyone, but only fits those who live on the front line.
    bonuses:
      - {
          subject: defesaTotal,
          floor: 2,
          affinities: [{ axis: classe, value: Guerreiro, bonus: 1 }, { axis: classe, value: Bastião, bonus: 2 }],
        }
    example: true
- name: { pt: Manto do Sereno, en: Cloak of Night Dew }
  type: gear
  icon: lua/cloak
  system:
    description:
      pt: Está sempre úmido e frio, como capim antes do amanhecer.
      en: Always damp and cold, like grass before dawn.
    bonuses:
      - { subject: defesaTotal, floor: 1, affinities: [{ axis: elemento, value: Água, bonus: 1 }] }
      - { subject: skill.furtividade, floor: 1, affinities: [{ axis: classe, value: Ladino, bonus: 2 }] }
    example: true
- name: { pt: Diadema do Plenilúnio, en: Full Moon Diadem }
  type: gear
  icon: lua/tiara
  system:
    description:
      pt: Uma pedra leitosa que enche e míngua junto com o céu.
      en: A milky stone that waxes and wanes with the sky.
    bonuses:
      - {
          subject: maxEnergia,
          floor: 4,
          affinities:
            [
              { axis: classe, value: Mago, bonus: 4 },
              { axis: espectral, value: { pt: Prateada, en: Silver }, bonus: 2 },
              { axis: superior, value: Lunar, bonus: 4 },
            ],
        }
    example: true
- name: { pt: Braçadeiras do Falcoeiro, en: Falconer's Bracers }
  type: gear
  icon: lua/bracers
  system:
    description:
      pt: As marcas de garra ensinam o pulso a ficar quieto.
      en: The talon marks teach the wrist to keep still.
    bonuses:
      - {
          subject: skill.pontaria,
          floor: 1,
          affinities: [{ axis: classe, value: Atirador, bonus: 1 }, { axis: elemento, value: Vento, bonus: 1 }],
        }
      - { subject: skill.adestramento, floor: 1, affinities: [{ axis: classe, value: Domador, bonus: 2 }] }
    example: true
- name: { pt: Bornal de Ervas, en: Herb Satchel }
  type: gear
  icon: lua/swap-bag
  system:
    description:
      pt: Cheira a boldo, arruda e coisas que não têm nome.
      en: It smells of boldo, rue and things that have no name.
    bonuses:
      - { subject: skill.medicina, floor: 1, affinities: [{ axis: classe, value: Curandeiro, bonus: 2 }] }
    example: true
- name: { pt: Cinturão de Brasa, en: Ember Belt }
  type: gear
  icon: lua/belt-armor
  system:
    description:
      pt: A fivela nunca esfria de todo.
      en: The buckle never quite cools.
    bonuses:
      - { subject: attribute.forca, floor: 0, affinities: [{ axis: elemento, value: Fogo, bonus: 1 }] }
      - { subject: maxVida, floor: 5 }
    example: true
- name: { pt: Rosário de Dentes, en: Rosary of Teeth }
  type: gear
  icon: lua/primitive-necklace
  system:
    description:
      pt: Cada conta foi de alguém, e algumas ainda opinam.
      en: Every bead was once someone's, and some still have opinions.
    bonuses:
      - {
          subject: skill.vontade,
          floor: 1,
          affinities:
            [
              { axis: classe, value: Necromante, bonus: 1 },
              { axis: classe, value: Clérigo, bonus: 1 },
              { axis: espectral, value: { pt: Violeta, en: Violet }, bonus: 2 },
            ],
        }
    example: true
