- name: Alarme
  type: clock
  folder: Exemplos de Relógio
  icon: ringing-bell
  flags: { fratura-e-lua: { example: {}, starter: { square: [10, 1], game: rift } } }
  system:
    example: true
    kind: ameaca
    size: 6
    description: Cada passo em falso ecoa pelos corredores.
    trigger: O alarme dispara. Tudo o que dormia neste andar sabe onde o grupo está.
- name: Romper o selo
  type: clock
  folder: Exemplos de Relógio
  icon: wax-seal
  flags: { fratura-e-lua: { starter: { square: [7, 1], game: rift } } }
  system:
    example: true
    kind: progresso
    size: 8
    description: As runas da porta cedem uma a uma.
    trigger: O último anel de runas se apaga e a porta se abre.
- name: Teto desabando
  type: clock
  folder: Exemplos de Relógio
  icon: falling-rocks
  system:
    example: true
    kind: tempo
    size: 4
    pace: round
    description: Poeira, depois cascalho, depois pedras.
    trigger: O teto vem abaixo sobre quem ainda estiver na sala.
- name: Óleo da lanterna
  type: clock
  folder: Exemplos de Relógio
  icon: lantern-flame
  system:
    example: true
    kind: tempo
    size: 6
    pace: hour
    restarts: true
    trigger: A chama morre. Gastem um frasco de óleo ou sigam no escuro.
- name: Travessia
  type: clock
  folder: Exemplos de Relógio
  icon: mountain-road
  system:
    example: true
    kind: tempo
    size: 10
    pace: day
    trigger: O destino surge no horizonte.
- name: Planos do rival
  type: clock
  folder: Exemplos de Relógio
  icon: chess-knight
  system:
    example: true
    kind: narrativa
    size: 12
    visibility: secret
    description: Alguém mais está atrás da mesma coisa.
    trigger: O rival chega primeiro.
- name: Eclipse
  type: clock
  folder: Exemplos de Relógio
  icon: eclipse
  flags: { fratura-e-lua: { starter: { square: [10, 1], game: lua } } }
  system:
    example: true
    kind: tempo
    size: 6
    pace: round
    description: Uma sombra morde a borda da lua.
    trigger: A lua some, e o que esperava pelo escuro se levanta.
- name: Acender o farol
  type: clock
  folder: Exemplos de Relógio
  icon: lighthouse
  flags: { fratura-e-lua: { starter: { square: [7, 1], game: lua } } }
  system:
    example: true
    kind: progresso
    size: 8
    description: A lenha está úmida, e o vento não ajuda.
    trigger: O farol se acende, e a luz chega até a estrada.
