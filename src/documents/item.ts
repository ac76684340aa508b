import { artworkOf } from "../data/artwork.ts";
import { passesCheck } from "../data/check.ts";
import { startCount } from "../data/item/count.ts";
import { itemRollData, type RollData } from "../data/actor/roll-data.ts";
import { mayWrite } from "../platform/format-version.ts";
import { isOffered } from "../platform/game-choice.ts";
import {
  migrateCreation,
  migrateExport,
  migrateSource,
  migrateUpdate,
  prepareAsMigrated,
} from "../platform/migrations/sources.ts";

export class SystemItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: artworkOf(data?.type) };
  }

  static override createDialog(
    ...[data, createOptions, options, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, { types: Item.TYPES.filter(isOffered), ...options }, ...rest);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    prepareAsMigrated(this);
  }

  override getRollData(): RollData {
    return itemRollData(this);
  }

  override importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(migrateExport(json, (source) => migrateSource("Item", source)));
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    migrateCreation(this, (source) => migrateSource("Item", source));
    startCount(this);
    return (await super._preCreate(data, options, user)) !== false && mayWrite(this) && passesCheck(this);
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    migrateUpdate(this, changes);
    return (await super._preUpdate(changes, options, user)) !== false && mayWrite(this) && passesCheck(this, changes);
  }
}
