import { game } from "../core/game.ts";
import type { Schema } from "../data/composite-fields.ts";
import { HTMLField, ObjectField, SchemaField } from "../data/fields.ts";
import { EmbeddedCollectionField, type EmbeddedCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { common, flag, integer, listed, name, optionalText, typed } from "./schema.ts";

export class JournalEntryPage extends Document {
  declare type: string;
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { content: string; format: number };
  declare src: string | null;

  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...common("JournalEntryPage"),
      ...typed("JournalEntryPage", "text"),
      name: name(),
      title: new SchemaField({ show: flag(true), level: integer(1, { min: 1, max: 6 }) }),
      text: new SchemaField({ content: new HTMLField(), markdown: optionalText(), format: integer(1) }),
      src: optionalText(),
      sort: integer(0),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class JournalEntry extends Document {
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return { ...common("JournalEntry"), ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}
