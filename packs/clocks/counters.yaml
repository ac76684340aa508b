- name: Cortina de fumaça
  type: counter
  icon: smoke-bomb
  folder: Exemplos de Contador
  system:
    die: 4
    description: Esconde todo mundo, até a primeira corrente de ar.
    example: true
- name: Tocha acesa
  type: counter
  icon: torch
  folder: Exemplos de Contador
  system:
    die: 6
    description: Crepita, encolhe, reage. Ninguém sabe quanto ainda dura.
    example: true
- name: Incêndio
  type: counter
  icon: fire
  folder: Exemplos de Contador
  system:
    die: 8
    description: Enquanto houver o que queimar, ninguém atravessa a sala.
    example: true
- name: Temporal
  type: counter
  icon: lightning-storm
  folder: Exemplos de Contador
  system:
    die: 10
    description: Apaga rastros, vozes e fogueiras.
    example: true
- name: Passagem instável
  type: counter
  icon: magic-portal
  folder: Exemplos de Contador
  system:
    die: 12
    description: O caminho de volta continua aberto. Por enquanto.
    example: true
