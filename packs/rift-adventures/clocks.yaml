- name: { pt: O vidro canta, en: The glass sings }
  type: clock
  folder: { pt: Relógios da Fratura, en: The rift's clocks }
  icon: sound-waves
  system:
    example: true
    kind: ameaca
    size: 6
    description:
      pt: Todo barulho fica preso nas paredes, e a nota vai subindo.
      en: Every noise stays in the walls, and the note keeps rising.
    trigger:
      pt: A estação inteira vibra numa nota só. Lá no fundo, alguma coisa acorda e responde.
      en: The whole station rings on one note. Far below, something wakes and answers.
- name: { pt: O trem das 23h40, en: The 11:40 train }
  type: clock
  folder: Relógios da Fratura
  icon: subway-train
  system:
    example: true
    kind: tempo
    size: 4
    pace: round
    description:
      pt: Primeiro o vento, depois o zumbido nos trilhos, depois o farol.
      en: First the wind, then the hum in the rails, then the headlight.
    trigger:
      pt: O trem passa sem maquinista, transparente e pontual.
      en: The train comes through with no driver, transparent and on time.
- name: { pt: Dona Zuleide vira vidro, en: Zuleide turns to glass }
  type: clock
  folder: Relógios da Fratura
  icon: frozen-body
  system:
    example: true
    kind: tempo
    size: 8
    pace: round
    description:
      pt: Já passou dos joelhos.
      en: It is already past her knees.
    trigger:
      pt: O vidro fecha sobre o rosto dela, no meio de uma bronca.
      en: The glass closes over her face, in the middle of a scolding.
