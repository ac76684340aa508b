import type { Data } from "../../common/objects.ts";
import type { Schema } from "../data/composite-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { EmbeddedCollectionField, type EmbeddedCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { common, image, listed, typed } from "./schema.ts";

export class Item extends Document {
  declare readonly parent: Actor | null;
  declare type: string;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    return {
      ...common("Item"),
      ...listed(),
      ...typed("Item"),
      img: image((source) => this.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}
