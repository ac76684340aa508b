import { integer } from "../common/check.ts";
import { RuleError } from "../common/errors.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";
import { requireEntry } from "../house/entries.ts";
import { sum } from "../common/numbers.ts";
import { DEFENCE_SKILLS } from "../common/terms.ts";
import { pointsIn, skills, type Training } from "./skills.ts";

export interface LuaClass {
  id: string;
  name: string;
  points: Training;
  /** The two skills that its Buff weapon raises. */
  buffSkills: readonly [string, string];
  /** Whether some technique of its kit requires the chosen weapon. */
  requiresWeapon: boolean;
}

function define(id: string, name: string, points: Training, requiresWeapon = false): LuaClass {
  const [anchor = "", second = "luta"] = Object.keys(points);
  return { id, name, points, buffSkills: [anchor, second], requiresWeapon };
}

/** The names, the shapes and the need for a weapon are the authors'. The skills are our defaults. */
export const DEFAULT_CLASSES: readonly LuaClass[] = [
  define("guerreiro", "Guerreiro", { luta: 2, fortitude: 1 }, true),
  define("mago", "Mago", { magia: 2, reflexos: 1 }),
  define("atirador", "Atirador", { pontaria: 2, reflexos: 1 }, true),
  define("bastiao", "Bastião", { fortitude: 3 }, true),
  define("domador", "Domador", { adestramento: 2, reflexos: 1 }),
  define("justiceiro", "Justiceiro", { luta: 1, fortitude: 1, intimidacao: 1 }, true),
  define("clerigo", "Clérigo", { magia: 1, fortitude: 1, vontade: 1 }),
  define("curandeiro", "Curandeiro", { magia: 1, reflexos: 1, medicina: 1 }),
  define("ladino", "Ladino", { luta: 1, reflexos: 1, furtividade: 1 }),
  define("necromante", "Necromante", { magia: 1, fortitude: 1, ocultismo: 1 }),
];

/** L11: the k of a class. The higher it is, the more Vida and the less Energia each level gives. */
export function classK(points: Training): number {
  return pointsIn(points, "fortitude") - pointsIn(points, "reflexos");
}

export function classShape(points: Training): "focus" | "hybrid" {
  return Object.values(points).some((value) => value > 1) ? "focus" : "hybrid";
}

/** L10: throws unless the class gives its exact points, with enough of them in Pote 2. */
export function checkClass(points: Training, house = DEFAULT_HOUSE_RULES): void {
  const { total, defence } = house.lua.classPoints;
  for (const [skill, value] of Object.entries(points)) {
    if (integer(value, skill, 0) > 0) requireEntry(skills(house), skill, "unknownSkill");
  }
  const given = sum(Object.values(points));
  if (given !== total) throw new RuleError("classPoints", { expected: total, value: given });
  const inDefence = sum(DEFENCE_SKILLS.map((skill) => pointsIn(points, skill)));
  if (inDefence < defence) throw new RuleError("classDefence", { min: defence, value: inDefence });
}
