- name: { pt: Alarme, en: Alarm }
  type: clock
  folder: { pt: Exemplos de Relógio, en: Example Clocks }
  icon: ringing-bell
  flags: { fratura-e-lua: { example: {}, starter: { square: [10, 1], game: rift } } }
  system:
    example: true
    kind: ameaca
    size: 6
    description:
      pt: Cada passo em falso ecoa pelos corredores.
      en: Every misstep echoes down the corridors.
    trigger:
      pt: O alarme dispara. Tudo o que dormia neste andar sabe onde o grupo está.
      en: The alarm goes off. Everything that was asleep on this floor knows where the party is.
- name: { pt: Romper o selo, en: Break the seal }
  type: clock
  folder: Exemplos de Relógio
  icon: wax-seal
  flags: { fratura-e-lua: { starter: { square: [7, 1], game: rift } } }
  system:
    example: true
    kind: progresso
    size: 8
    description:
      pt: As runas da porta cedem uma a uma.
      en: The runes on the door give way one by one.
    trigger:
      pt: O último anel de runas se apaga e a porta se abre.
      en: The last ring of runes goes dark, and the door opens.
- name: { pt: Teto desabando, en: Ceiling caving in }
  type: clock
  folder: Exemplos de Relógio
  icon: falling-rocks
  system:
    example: true
    kind: tempo
    size: 4
    pace: round
    description:
      pt: Poeira, depois cascalho, depois pedras.
      en: Dust, then gravel, then rocks.
    trigger:
      pt: O teto vem abaixo sobre quem ainda estiver na sala.
      en: The ceiling comes down on whoever is still in the room.
- name: { pt: Óleo da lanterna, en: Lantern oil }
  type: clock
  folder: Exemplos de Relógio
  icon: lantern-flame
  system:
    example: true
    kind: tempo
    size: 6
    pace: hour
    restarts: true
    trigger:
      pt: A chama morre. Gastem um frasco de óleo ou sigam no escuro.
      en: The flame dies. Use up a flask of oil or go on in the dark.
- name: { pt: Travessia, en: The crossing }
  type: clock
  folder: Exemplos de Relógio
  icon: mountain-road
  system:
    example: true
    kind: tempo
    size: 10
    pace: day
    trigger:
      pt: O destino surge no horizonte.
      en: The destination appears on the horizon.
- name: { pt: Planos do rival, en: The rival's plans }
  type: clock
  folder: Exemplos de Relógio
  icon: chess-knight
  system:
    example: true
    kind: narrativa
    size: 12
    visibility: secret
    description:
      pt: Alguém mais está atrás da mesma coisa.
      en: Someone else is after the same thing.
    trigger:
      pt: O rival chega primeiro.
      en: The rival gets there first.
- name: { pt: Eclipse, en: Eclipse }
  type: clock
  folder: Exemplos de Relógio
  icon: eclipse
  flags: { fratura-e-lua: { starter: { square: [10, 1], game: lua } } }
  system:
    example: true
    kind: tempo
    size: 6
    pace: round
    description:
      pt: Uma sombra morde a borda da lua.
      en: A shadow bites the edge of the moon.
    trigger:
      pt: A lua some, e o que esperava pelo escuro se levanta.
      en: The moon vanishes, and what was waiting for the dark gets up.
- name: { pt: Acender o farol, en: Light the beacon }
  type: clock
  folder: Exemplos de Relógio
  icon: lighthouse
  flags: { fratura-e-lua: { starter: { square: [7, 1], game: lua } } }
  system:
    example: true
    kind: progresso
    size: 8
    description:
      pt: A lenha está úmida, e o vento não ajuda.
      en: The firewood is damp, and the wind is no help.
    trigger:
      pt: O farol se acende, e a luz chega até a estrada.
      en: The beacon catches, and its light reaches the road.
