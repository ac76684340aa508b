- name: { pt: Cortina de fumaça, en: Smoke screen }
  type: counter
  icon: smoke-bomb
  folder: { pt: Exemplos de Contador, en: Example Counters }
  system:
    die: 4
    description:
      pt: Esconde todo mundo, até a primeira corrente de ar.
      en: Hides everyone, until the first draft.
    example: true
- name: { pt: Tocha acesa, en: Lit torch }
  type: counter
  icon: torch
  folder: Exemplos de Contador
  system:
    die: 6
    description:
      pt: Crepita, encolhe, reage. Ninguém sabe quanto ainda dura.
      en: It sputters, shrinks, rallies. Nobody knows how long it has left.
    example: true
- name: { pt: Incêndio, en: Blaze }
  type: counter
  icon: fire
  folder: Exemplos de Contador
  system:
    die: 8
    description:
      pt: Enquanto houver o que queimar, ninguém atravessa a sala.
      en: While there is anything left to burn, nobody crosses the room.
    example: true
- name: { pt: Temporal, en: Downpour }
  type: counter
  icon: lightning-storm
  folder: Exemplos de Contador
  system:
    die: 10
    description:
      pt: Apaga rastros, vozes e fogueiras.
      en: Drowns out tracks, voices and campfires.
    example: true
- name: { pt: Passagem instável, en: Unstable passage }
  type: counter
  icon: magic-portal
  folder: Exemplos de Contador
  system:
    die: 12
    description:
      pt: O caminho de volta continua aberto. Por enquanto.
      en: The way back is still open. For now.
    example: true
