/** Builds what the sheets of characters and opponents show. */
import { senseCompanion } from "../../data/actor/companion.ts";
import type { LuaBaseData } from "../../data/actor/lua-base.ts";
import type { LuaCharacterData } from "../../data/actor/lua-character.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { byName, signed, t, termLabel } from "../../platform/i18n.ts";
import { lua, type Sum } from "../../rules/index.ts";
import { choose, none, terms } from "../../ui/choices.ts";
import { skillLabel, sumLines, sumText } from "../../ui/labels.ts";
import { axisLabel, bonusView, classView, weaponView } from "../../ui/lua-items.ts";
import { moonOf } from "../../ui/moon.ts";
import { skillsView } from "./lua-skills-view.ts";

function sumView({ total, addends }: Sum): object {
  return { total, lines: sumLines(addends), text: sumText(addends) };
}

export function luaSheetView(fighter: LuaBaseData): object {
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

function bondView(character: LuaCharacterData): object {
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

export function characterView(character: LuaCharacterData): object {
  const { luaClass, level, lastLevelUp } = character;
  const history = character.levelUps.filter(({ to }) => to <= level);
  return {
    ...luaSheetView(character),
    budgeted: true,
    luaClass: luaClass && classView(luaClass),
    bond: luaClass?.bond && bondView(character),
    canRise: level < houseRules().lua.maxLevel,
    canUndo: Boolean(lastLevelUp),
    history: history.reverse().map(({ to, attributes, training }) => ({
      moon: moonOf(to),
      attributes: Object.entries(attributes).map(([id, gain]) => `${termLabel("Attribute", id)} ${signed(gain)}`),
      training: Object.entries(training).map(([id, gain]) => `${skillLabel(id)} ${signed(gain)}`),
    })),
  };
}
