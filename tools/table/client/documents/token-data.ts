import { CONST } from "../../common/constants.ts";
import type { Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/composite-fields.ts";
import { ArrayField, FilePathField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { flag, image, integer, number, optionalText, text } from "./schema.ts";

export interface TokenTexture {
  src: string | null;
  scaleX: number;
  scaleY: number;
  tint: string;
}

function bar(attribute: () => string | undefined): SchemaField {
  const initial = (): string | null => attribute() ?? null;
  return new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
}

/** The fields that a token shares with its actor's prototype. */
export function tokenFields(): Schema {
  const display = { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) };
  return {
    name: text(),
    displayName: integer(CONST.TOKEN_DISPLAY_MODES.NONE, display),
    displayBars: integer(CONST.TOKEN_DISPLAY_MODES.NONE, display),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({
      src: new FilePathField({ categories: ["IMAGE", "VIDEO"], initial: CONST.DEFAULT_TOKEN }),
      scaleX: number(1),
      scaleY: number(1),
      tint: text("#ffffff"),
    }),
    lockRotation: flag(),
    rotation: number(0),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: integer(CONST.TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    sight: new SchemaField({ enabled: flag(), range: number(0, { nullable: true }) }),
    movementAction: optionalText(),
    flags: new ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare width: number;
  declare height: number;
  declare texture: TokenTexture;

  static override defineSchema(): Schema {
    return { ...tokenFields(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}

/** How an unlinked token's actor differs from its base actor. */
export class ActorDelta extends DataModel {
  declare system: Data;

  static override defineSchema(): Schema {
    return {
      name: optionalText(),
      type: optionalText(),
      img: image(),
      system: new ObjectField(),
      items: new ArrayField(new ObjectField()),
      effects: new ArrayField(new ObjectField()),
      ownership: new ObjectField({ nullable: true }),
      flags: new ObjectField(),
    };
  }
}
