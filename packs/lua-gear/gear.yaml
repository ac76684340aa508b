- name: Gibão de Couro
  type: gear
  icon: lua/leather-vest
  system:
    description: Remendado tantas vezes que já é mais remendo do que gibão.
    bonuses:
      - { subject: defesaTotal, floor: 1 }
    example: true
- name: Cota de Escamas Prateadas
  type: gear
  icon: lua/scale-mail
  system:
    description: Protege qualquer um, mas só se ajusta a quem vive na linha de frente.
    bonuses:
      - {
          subject: defesaTotal,
          floor: 2,
          affinities: [{ axis: classe, value: Guerreiro, bonus: 1 }, { axis: classe, value: Bastião, bonus: 2 }],
        }
    example: true
- name: Manto do Sereno
  type: gear
  icon: lua/cloak
  system:
    description: Está sempre úmido e frio, como capim antes do amanhecer.
    bonuses:
      - { subject: defesaTotal, floor: 1, affinities: [{ axis: elemento, value: Água, bonus: 1 }] }
      - { subject: skill.furtividade, floor: 1, affinities: [{ axis: classe, value: Ladino, bonus: 2 }] }
    example: true
- name: Diadema do Plenilúnio
  type: gear
  icon: lua/tiara
  system:
    description: Uma pedra leitosa que enche e míngua junto com o céu.
    bonuses:
      - {
          subject: maxEnergia,
          floor: 4,
          affinities:
            [
              { axis: classe, value: Mago, bonus: 4 },
              { axis: espectral, value: Prateada, bonus: 2 },
              { axis: superior, value: Lunar, bonus: 4 },
            ],
        }
    example: true
- name: Braçadeiras do Falcoeiro
  type: gear
  icon: lua/bracers
  system:
    description: As marcas de garra ensinam o pulso a ficar quieto.
    bonuses:
      - {
          subject: skill.pontaria,
          floor: 1,
          affinities: [{ axis: classe, value: Atirador, bonus: 1 }, { axis: elemento, value: Vento, bonus: 1 }],
        }
      - { subject: skill.adestramento, floor: 1, affinities: [{ axis: classe, value: Domador, bonus: 2 }] }
    example: true
- name: Bornal de Ervas
  type: gear
  icon: lua/swap-bag
  system:
    description: Cheira a boldo, arruda e coisas que não têm nome.
    bonuses:
      - { subject: skill.medicina, floor: 1, affinities: [{ axis: classe, value: Curandeiro, bonus: 2 }] }
    example: true
- name: Cinturão de Brasa
  type: gear
  icon: lua/belt-armor
  system:
    description: A fivela nunca esfria de todo.
    bonuses:
      - { subject: attribute.forca, floor: 0, affinities: [{ axis: elemento, value: Fogo, bonus: 1 }] }
      - { subject: maxVida, floor: 5 }
    example: true
- name: Rosário de Dentes
  type: gear
  icon: lua/primitive-necklace
  system:
    description: Cada conta foi de alguém, e algumas ainda opinam.
    bonuses:
      - {
          subject: skill.vontade,
          floor: 1,
          affinities:
            [
              { axis: classe, value: Necromante, bonus: 1 },
              { axis: classe, value: Clérigo, bonus: 1 },
              { axis: espectral, value: Violeta, bonus: 2 },
            ],
        }
    example: true
