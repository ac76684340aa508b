import { type CompanionSense, senseCompanion } from "../../data/actor/companion.ts";
import type { LuaBaseData } from "../../data/actor/lua-base.ts";
import type { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName, t } from "../../platform/i18n.ts";
import { lua, type Sum } from "../../rules/index.ts";
import { type Choice, choose, none, terms } from "../../ui/choices.ts";
import { type SumLine, sumLines, sumText } from "../../ui/labels.ts";
import {
  axisLabel,
  bonusView,
  type BonusView,
  classView,
  type ClassView,
  weaponView,
  type WeaponView,
} from "../../ui/lua-items.ts";
import { moonOf } from "../../ui/moon.ts";
import { advancementView, type AdvancementView } from "../sections/advancement.ts";
import { skillsView, type SkillsView } from "./lua-skills-view.ts";

type Moon = ReturnType<typeof moonOf>;

interface SumView {
  total: number;
  lines: SumLine[];
  text: string;
}

function sumView({ total, addends }: Sum): SumView {
  return { total, lines: sumLines(addends), text: sumText(addends) };
}

export interface LuaFighterView extends SkillsView {
  moon: Moon;
  maxLevel: number;
  resourceBase: number;
  className: string;
  inHand: string[];
  vida: { value: number; max: number };
  energia: { value: number; max: number };
  maxVida: SumView;
  maxEnergia: SumView;
  defesa: SumView;
  weapons: (WeaponView & { equipped: boolean; attacks: boolean })[];
  gear: { id: string | null; name: string; img: string | null; equipped: boolean; bonuses: BonusView[] }[];
  axes: { id: string; name: string; value: string | undefined; given: string }[];
}

export function luaFighterView(fighter: LuaBaseData): LuaFighterView {
  const { wielded, wearerAxes } = fighter;
  return {
    ...skillsView(fighter),
    moon: moonOf(fighter.playedLevel),
    maxLevel: houseRules().lua.maxLevel,
    resourceBase: houseRules().lua.resources.base,
    className: fighter.className,
    inHand: wielded.map(({ parent }) => parent.name),
    vida: fighter.vidaPool,
    energia: fighter.energiaPool,
    maxVida: sumView(fighter.maxVida),
    maxEnergia: sumView(fighter.maxEnergia),
    defesa: sumView(fighter.defesaTotal),
    weapons: fighter.carriedWeapons.map((weapon) => ({
      ...weaponView(weapon),
      equipped: wielded.includes(weapon),
      attacks: wielded.includes(weapon) && lua.hasOwnDamage(weapon.weapon),
    })),
    gear: fighter.gear.map(({ parent: { id, name, img }, equipped, bonuses }) => ({
      id,
      name,
      img,
      equipped,
      bonuses: bonuses.map((bonus) => bonusView(bonus, wearerAxes)),
    })),
    axes: houseRules().lua.axes.map(({ id }) => ({
      id,
      name: axisLabel(id),
      value: Object.hasOwn(fighter.axes, id) ? fighter.axes[id] : "",
      given: id === "classe" ? fighter.className : "",
    })),
  };
}

interface BondView {
  sensed: (CompanionSense & { stateText: string; directionText: string; points: boolean; angle: number }) | null;
  candidates: Choice[];
  states: Choice[];
  directions: Choice[];
}

function bondView(character: LuaCharacterData): BondView {
  const { uuid, state, direction } = character.companion;
  const sensed = senseCompanion(character);
  const candidates = game.actors
    .filter((actor) => actor !== character.parent && actor.visible && actor.uuid !== uuid)
    .map((actor) => ({ id: actor.uuid, name: actor.name }))
    .concat(sensed ? [{ id: uuid, name: sensed.name }] : [])
    .sort(byName)
    .map(({ id, name }) => ({ id, label: name }));
  return {
    sensed: sensed && {
      ...sensed,
      stateText: t(`FL.Lua.Bond.state.${sensed.state}`),
      directionText: t(`FL.Lua.Bond.direction.${sensed.direction ?? "unknown"}`),
      points: sensed.direction !== null && sensed.direction !== "here",
      angle: 45 * lua.DIRECTIONS.indexOf(sensed.direction ?? "n"),
    },
    candidates: choose([none(), ...candidates], sensed ? uuid : ""),
    states: choose([none("FL.Lua.Bond.automatic"), ...terms("Lua.Bond.state", lua.COMPANION_STATES)], state),
    directions: choose(
      [none("FL.Lua.Bond.direction.unknown"), ...terms("Lua.Bond.direction", lua.DIRECTIONS)],
      direction,
    ),
  };
}

export interface CharacterView extends AdvancementView {
  /** A character's points follow a budget, where an opponent's are free. */
  budgeted: true;
  luaClass: ClassView | undefined;
  bond: BondView | false | undefined;
}

export function characterView(character: LuaCharacterData): CharacterView {
  const { luaClass } = character;
  return {
    budgeted: true,
    luaClass: luaClass && classView(luaClass),
    bond: luaClass?.bond && bondView(character),
    ...advancementView(character),
  };
}
