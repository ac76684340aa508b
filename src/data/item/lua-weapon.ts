import { Refusal } from "../../platform/refusal.ts";
import { dice, lua } from "../../rules/index.ts";
import { flag, group, html, text, type ValuesOf } from "../fields.ts";

const schema = () => ({
  /** One of `lua.WEAPON_KINDS`. */
  kind: text("damage"),
  equipped: flag(true),
  /** L29: the class that may start with it. */
  className: text(),
  /** The two skills that a Buff weapon raises. */
  buffs: group({ first: text(), second: text() }),
  /** L30: its own damage, and the skill that hits with it. */
  damage: text("1d8"),
  skill: text("luta"),
  /** Made up by us, not by the game's authors. */
  example: flag(),
  description: html(),
});
type Schema = ReturnType<typeof schema>;

export class LuaWeaponData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = schema;

  check({ kind, buffs, damage, skill }: ValuesOf<Schema>): void {
    if (lua.hasOwnDamage({ kind: lua.checkWeaponKind(kind) })) lua.weaponStrike({ damage, skill });
    else if (damage) dice.parse(damage);
    if (buffs.first && buffs.first === buffs.second) throw new Refusal("FL.Lua.Refusal.sameBuff");
  }

  /** As the rules take it. */
  get weapon(): lua.Weapon {
    const { buffs, damage, skill } = this;
    const kind = lua.WEAPON_KINDS.find((known) => known === this.kind) ?? "access";
    return { name: this.parent.name, kind, skills: [buffs.first, buffs.second].filter(Boolean), damage, skill };
  }

  get isStarting(): boolean {
    return this.kind === "dano" || this.kind === "buff";
  }
}
