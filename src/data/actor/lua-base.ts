import { houseRules } from "../../platform/house-rules.ts";
import { checkAttributeSize } from "../../rules/common/check.ts";
import { type Addend, durations, lua, type Sum } from "../../rules/index.ts";
import { flag, group, integer, keyed, text, type ValuesOf } from "../fields.ts";
import { GearData } from "../item/gear.ts";
import { LuaWeaponData } from "../item/lua-weapon.ts";
import { itemsOf } from "../items-of.ts";
import { currentResource, prepareVitals } from "./vitals-log.ts";
import { conditionModifiers, fighterSchema, type Resource, resourceField, wornModifiers } from "./vitals.ts";

const attribute = () => group({ base: integer(1), mod: integer() });

export const luaBaseSchema = () => ({
  ...fighterSchema(),
  energia: resourceField(),
  level: integer(1),
  attributes: group({
    agilidade: attribute(),
    intelecto: attribute(),
    vigor: attribute(),
    presenca: attribute(),
    forca: attribute(),
  }),
  /** Points by skill id. A skill that the house rules drop keeps its entry. */
  training: keyed(integer()),
  defesa: group({ outros: integer(), mod: integer() }),
  /** L31: its values on each affinity axis, as a comma-separated list. */
  axes: keyed(text()),
  /** L27: the turns started since the fall. */
  dyingTurns: integer(),
  dead: flag(),
});

/** What the characters and the opponents of A Dança da Lua have in common. */
export abstract class LuaBaseData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof luaBaseSchema>,
  Actor.Implementation
> {
  /** Blank when it has no class. */
  abstract readonly className: string;
  /** The training that its class adds. */
  abstract readonly classPoints: lua.Training;
  /** What a technique's requirements are checked against. */
  abstract readonly learner: lua.Learner;
  /** Maximum Vida and Energia before gear and conditions. */
  abstract readonly ownResources: lua.Resources<Addend[]>;

  check({ attributes }: ValuesOf<ReturnType<typeof luaBaseSchema>>): void {
    for (const { base, mod } of Object.values(attributes)) [base, mod].forEach(checkAttributeSize);
  }

  get playedLevel(): number {
    return lua.playableLevel(this.level, houseRules());
  }

  get gear(): GearData[] {
    return itemsOf(this.parent, GearData);
  }

  get carriedWeapons(): LuaWeaponData[] {
    return itemsOf(this.parent, LuaWeaponData);
  }

  /** L29: of the starting weapons only one ever counts, even if a macro marks two. */
  get wielded(): LuaWeaponData[] {
    const inHand = this.carriedWeapons.filter(({ equipped }) => equipped);
    const starting = inHand.find(({ isStarting }) => isStarting);
    return inHand.filter((weapon) => !weapon.isStarting || weapon === starting);
  }

  /** The wielded weapons, as the rules take them. */
  get weapons(): lua.Weapon[] {
    return this.wielded.map(({ weapon }) => weapon);
  }

  /** L31: its class always counts on the Classe axis. */
  get wearerAxes(): Record<string, string> {
    return { ...this.axes, classe: [this.className, this.axes.classe].filter(Boolean).join(", ") };
  }

  get gearModifiers(): durations.Modifier[] {
    return wornModifiers(this.parent, this.wearerAxes);
  }

  get modifiers(): durations.Modifier[] {
    return [...this.gearModifiers, ...conditionModifiers(this.parent)];
  }

  attributeSum(attribute: lua.Attribute): Sum {
    return lua.attributeValue(this.attributes[attribute], attribute, this.modifiers);
  }

  /** The points that were spent, without what Active Effects add. */
  get baseAttributes(): lua.Attributes {
    return lua.byAttribute((id) => this._source.attributes[id].base);
  }

  /** For `lua.skillPool` and `lua.resistPool`. */
  get skilled(): lua.SkillStats {
    const { modifiers, training, classPoints } = this;
    const attributes = lua.byAttribute((id) => lua.attributeValue(this.attributes[id], id, modifiers).total);
    return { attributes, training, classPoints, buffed: lua.buffedSkills(this.weapons), modifiers };
  }

  /** L2, L5, L7: the pool of a skill, `tankar` or a clean d20, perhaps as it opposes another skill. */
  skillPool(skill: string, against = ""): lua.SkillPool {
    return lua.resistPool(this.skilled, skill, against, houseRules());
  }

  get defesaTotal(): Sum {
    const protection = { ...this.defesa, gear: this.gearModifiers, conditions: conditionModifiers(this.parent) };
    return lua.defesaTotal(protection, houseRules());
  }

  get guard(): Required<lua.Guard> {
    return { defesaTotal: this.defesaTotal.total, damageTaken: durations.modifierTotal(this.modifiers, "damageTaken") };
  }

  get maxVida(): Sum {
    return durations.modifiedMaximum(this.ownResources.vida, this.modifiers, "maxVida");
  }

  get maxEnergia(): Sum {
    return durations.modifiedMaximum(this.ownResources.energia, this.modifiers, "maxEnergia");
  }

  get vidaPool(): Resource {
    return currentResource(this, "vida", this.maxVida.total);
  }

  get energiaPool(): Resource {
    return currentResource(this, "energia", this.maxEnergia.total);
  }

  get vitals(): lua.FullVitals {
    const { vidaPool: vida, energiaPool: energia, dead } = this;
    const dyingTurns = Math.max(0, this.dyingTurns);
    return { vida: vida.value, maxVida: vida.max, energia: energia.value, maxEnergia: energia.max, dyingTurns, dead };
  }

  /** Token bars read `value` and `max`. */
  override prepareDerivedData(): void {
    prepareVitals(this);
    Object.assign(this.vida, this.vidaPool);
    Object.assign(this.energia, this.energiaPool);
  }
}
