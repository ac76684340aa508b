import { CONST } from "../../common/constants.ts";
import type { Schema } from "../data/composite-fields.ts";
import { ArrayField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { common, integer } from "./schema.ts";

const NORMAL = 20;

/** A line that stops movement or sight altogether, or not at all. */
export class WallDocument extends Document {
  /** Its two ends, as x, y, x, y. */
  declare c: number[];
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;

  static override documentName = "Wall";

  static override defineSchema(): Schema {
    return {
      ...common("Wall"),
      c: new ArrayField(integer(0), { min: 4, max: 4 }),
      move: integer(NORMAL, { choices: [0, NORMAL] }),
      sight: integer(NORMAL, { choices: [0, NORMAL] }),
      door: integer(0, { choices: Object.values(CONST.WALL_DOOR_TYPES) }),
      ds: integer(0, { choices: Object.values(CONST.WALL_DOOR_STATES) }),
    };
  }
}
