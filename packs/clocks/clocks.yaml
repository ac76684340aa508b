- name: Alarme
  type: clock
  icon: stopwatch
  flags: { fratura-e-lua: { example: {} } }
