- name: { pt: Ação Conjunta, en: Joint Action }
  type: riftAbility
  icon: rift/team-idea
  system:
    range: estendido
    effects:
      - type: condition
        to: allies
        condition:
          name: { pt: Em Conjunto, en: In Concert }
          text:
            pt: Ataca no mesmo instante que um aliado.
            en: Strikes at the same instant as an ally.
          duration: { type: clock, size: 2 }
          modifiers:
            - { target: advantage }
            - { target: damageDealt, formula: "+1d4" }
    description:
      pt: "Você gasta o turno abrindo a guarda do inimigo para o aliado que marcar como alvo. O jogo dá o nome da Ação
        Conjunta, mas ainda não a regra: esta é nossa, e a mesa pode mudá-la à vontade."
      en: "You spend your turn opening the enemy's guard for the ally that you target. The game names the Joint Action
        but has no rule for it yet: this one is ours, and your table may change it freely."
    example: true
