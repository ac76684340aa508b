- name: { pt: A lua se põe, en: The moon sets }
  type: clock
  folder: { pt: Relógios da aventura, en: The adventure's clocks }
  icon: sunset
  system:
    example: true
    kind: ameaca
    size: 6
    description:
      pt: Os mortos só acham o caminho enquanto ela está no céu.
      en: The dead can find their way only while it is in the sky.
    trigger:
      pt: A lua toca a água. Os mortos param de pedir e começam a exigir.
      en: The moon touches the water. The dead stop asking, and begin to demand.
- name: { pt: Achar a trilha, en: Find the path }
  type: clock
  folder: Relógios da aventura
  icon: trail
  system:
    example: true
    kind: progresso
    size: 4
    description:
      pt: Em algum lugar sob a névoa passa a antiga rua da igreja.
      en: Somewhere under the mist runs the old church road.
    trigger:
      pt: Os pés encontram calçamento, e uma torre torta sai da névoa.
      en: Your feet find cobbles, and a leaning tower comes out of the mist.
- name: { pt: Tocar o sino, en: Ring the bell }
  type: clock
  folder: Relógios da aventura
  icon: ringing-bell
  system:
    example: true
    kind: progresso
    size: 4
    description:
      pt: Prender o badalo, soltar a corda, puxar, e puxar de novo.
      en: Hang the clapper, free the rope, pull, and pull again.
    trigger:
      pt: O sino toca, e o som desce o rio como uma estrada acesa.
      en: The bell rings, and the sound runs down the river like a lit road.
