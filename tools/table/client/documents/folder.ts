import { game } from "../core/game.ts";
import type { Schema } from "../data/composite-fields.ts";
import { Document } from "./document.ts";
import { common, ForeignDocumentField, integer, name, optionalText, subType, text } from "./schema.ts";

export class Folder extends Document {
  declare type: string;
  declare color: string | null;
  declare sorting: string;

  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...common("Folder"),
      name: name(),
      type: subType("Folder"),
      folder: new ForeignDocumentField("Folder"),
      sorting: text("a"),
      sort: integer(0),
      color: optionalText(),
    };
  }

  get contents(): Document[] {
    return game.collections.get(this.type)?.filter(({ folder }) => folder === this) ?? [];
  }

  override get visible(): boolean {
    return game.user.isGM || [...this.contents, ...this.getSubfolders()].some(({ visible }) => visible);
  }

  getSubfolders(): Folder[] {
    return game.folders.filter(({ folder }) => folder === this);
  }
}
