import { lua, rift } from "../../src/rules/index.ts";
import { medianSeconds, type Section } from "./measure.ts";

const SIXTEENTH_OF_A_FRAME = 1000 / 60 / 16;
/** More formulas than the cache of distributions holds, so that every call works its dice out afresh. */
const CALLS = 500;

const pool = { attribute: 5, bonus: 45 };
const guard = { defesaTotal: 20 };

function ultimate(extra: number): lua.Attack & lua.Guard {
  const technique = lua.technique({ kind: "attack", skill: "magia", cost: 120, dice: `60d4 + ${extra}` });
  return { strike: lua.techniqueStrike(technique, [{ kind: "dano" }]), pool, ...guard };
}

export function oddsSpeed(): Section {
  const attributes = rift.startingAttributes();
  const attacks = Array.from({ length: CALLS }, (_, extra) => ({
    attack: ultimate(extra),
    answer: ultimate(CALLS + extra),
  }));
  const odds: Record<string, (attack: lua.Attack & lua.Guard, answer: lua.Attack & lua.Guard) => unknown> = {
    "Rift test with Vantagem": () =>
      rift.successChance({ attributes, pair: ["impeto", "graca"], difficulty: 18, advantages: 1 }),
    "Rift opposed test": () => rift.opposedChances({ bonus: 8, advantages: 1 }, { bonus: 7 }),
    "Lua opposed roll": () => lua.hitChance(pool, pool),
    "Lua defence against 60d4": (attack) => lua.defenceOdds(attack, pool, guard),
    "Lua clash of 60d4 and 60d4": (attack, answer) => lua.clashOdds(attack, answer),
  };
  return {
    title: "Odds shown in dialogs and cards",
    figures: Object.entries(odds).map(([name, work]) => {
      const [seconds = NaN] = medianSeconds(() => attacks.map(({ attack, answer }) => work(attack, answer)));
      return { name, value: (1000 * seconds) / CALLS, unit: "ms", atMost: SIXTEENTH_OF_A_FRAME };
    }),
  };
}
