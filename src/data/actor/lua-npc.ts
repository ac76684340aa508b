import { houseRules } from "../../platform/house-rules.ts";
import type { Addend, lua } from "../../rules/index.ts";
import { flag, optionalInteger, text } from "../fields.ts";
import { LuaBaseData, luaBaseSchema } from "./lua-base.ts";

/** An opponent's numbers are all typed. Its class is only a name, whose points are already in its training. */
export class LuaNpcData extends LuaBaseData {
  static override defineSchema = () => ({
    ...luaBaseSchema(),
    className: text(),
    /** Maximums before gear and conditions. Null follows the house rules' base. */
    baseVida: optionalInteger(),
    baseEnergia: optionalInteger(),
    /** Skips L27's window. */
    diesAtZero: flag(),
    regenerates: flag(true),
  });

  declare className: string;
  declare baseVida: number | null;
  declare baseEnergia: number | null;
  declare diesAtZero: boolean;
  declare regenerates: boolean;

  get classPoints(): lua.Training {
    return {};
  }

  /** It may have any class's techniques. Level gates hold only once it has a class. */
  get learner(): lua.Learner {
    return { className: null, level: this.className ? this.playedLevel : null };
  }

  get ownResources(): lua.Resources<Addend[]> {
    const base = (typed: number | null): Addend[] => [{ key: "base", value: typed ?? houseRules().lua.resources.base }];
    return { vida: base(this.baseVida), energia: base(this.baseEnergia) };
  }
}
