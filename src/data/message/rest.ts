import { houseRules } from "../../platform/house-rules.ts";
import { abilities } from "../../rules/index.ts";
import type { RolledAbility } from "./ability-use.ts";
import { actionCardSchema } from "./action.ts";

/** R20: a rest that the GM grants, in either game. */
export class RestCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof actionCardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = actionCardSchema;

  get role(): "action" {
    return "action";
  }

  get rolled(): RolledAbility {
    return {
      ability: abilities.ability({}),
      effects: [],
      dice: [],
      house: houseRules(),
      rules: houseRules().rift.abilities,
    };
  }

  get canFail(): boolean {
    return false;
  }
}
