import { houseRules } from "../../platform/house-rules.ts";
import { storedAbility } from "../ability-fields.ts";
import { html, text } from "../fields.ts";
import { abilityUseSchema, rolledAbility, type RolledAbility } from "./ability-use.ts";
import { actionCardSchema } from "./action.ts";

const schema = () => ({ ...actionCardSchema(), ...abilityUseSchema(), description: html(), game: text() });

/** One use of a consumable, in either game. It takes no test, and its price is that use. */
export class ConsumableCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;

  get role(): "action" {
    return "action";
  }

  /** It costs no Energia, where the game has any. */
  get cost(): number | undefined {
    return this.game === "lua" ? 0 : undefined;
  }

  /** An ability whose uses are counted is always paid for, whatever its author stored. */
  get rolled(): RolledAbility {
    const ability = { ...storedAbility(this.ability), attack: false, uses: 1 };
    return rolledAbility(ability, this, houseRules(), this.game === "lua" ? "lua" : "rift");
  }

  get canFail(): boolean {
    return false;
  }
}
