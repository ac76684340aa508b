/** What the sheets of characters and opponents show. It loads when the first one opens. */
import { senseCompanion } from "../../../actions/lua/companion.ts";
import { skillLabel, sumLines, sumText } from "../../../chat/views/sum.ts";
import type { LuaBeingData } from "../../../data/actor/lua-being.ts";
import type { LuaCharacterData } from "../../../data/actor/lua-character.ts";
import { houseRules } from "../../../platform/house-rules.ts";
import { byName, signed, t, termLabel } from "../../../platform/i18n.ts";
import { lua, type Sum } from "../../../rules/index.ts";
import { choose, none, terms } from "../../choices.ts";
import { axisLabel, bonusView, classView, weaponView } from "./items.ts";
import { moonOf } from "./moon.ts";
import { skillsView } from "./skills.ts";

function sumView({ total, addends }: Sum): object {
  return { total, lines: sumLines(addends), text: sumText(addends) };
}

export function beingView(being: LuaBeingData): object {
  const { wielded, wearerAxes } = being;
  return {
    ...skillsView(being),
    moon: moonOf(being.playedLevel),
    maxLevel: houseRules().lua.maxLevel,
    resourceBase: houseRules().lua.resources.base,
    className: being.className,
    inHand: wielded.map(({ parent }) => parent.name),
    vida: being.vidaPool,
    energia: being.energiaPool,
    maxVida: sumView(being.maxVida),
    maxEnergia: sumView(being.maxEnergia),
    defesa: sumView(being.defesaTotal),
    weapons: being.carriedWeapons.map((weapon) => ({
      ...weaponView(weapon),
      equipped: wielded.includes(weapon),
      attacks: wielded.includes(weapon) && lua.hasOwnDamage(weapon.weapon),
    })),
    gear: being.gear.map(({ parent: { id, name, img }, equipped, bonuses }) => ({
      id,
      name,
      img,
      equipped,
      bonuses: bonuses.map((bonus) => bonusView(bonus, wearerAxes)),
    })),
    axes: houseRules().lua.axes.map(({ id }) => ({
      id,
      name: axisLabel(id),
      value: Object.hasOwn(being.axes, id) ? being.axes[id] : "",
      given: id === "classe" ? being.className : "",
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
    ...beingView(character),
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
