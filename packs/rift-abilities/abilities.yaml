- name: Ação Conjunta
  type: riftAbility
  icon: rift/team-idea
  system:
    range: estendido
    effects:
      - type: condition
        to: allies
        condition:
          name: Em Conjunto
          text: Ataca no mesmo instante que um aliado.
          duration: { type: clock, size: 2 }
          modifiers:
            - { target: advantage }
            - { target: damageDealt, formula: "+1d4" }
    description: >-
      Você gasta o turno abrindo a guarda do inimigo para o aliado que marcar como alvo. O jogo dá o nome da Ação
      Conjunta, mas ainda não a regra: esta é nossa, e a mesa pode mudá-la à vontade.
    example: true
