import { artworkOf } from "../data/artwork.ts";
import { passesCheck } from "../data/check.ts";
import { mayWrite, stampFor } from "../platform/format-version.ts";
import { isOffered } from "../platform/game-choice.ts";

export class SystemItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: artworkOf(data?.type) };
  }

  static override createDialog(
    ...[data, createOptions, options, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, createOptions, { types: Item.TYPES.filter(isOffered), ...options }, ...rest);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    this.updateSource(stampFor(this));
    return (await super._preCreate(data, options, user)) !== false && mayWrite(this) && passesCheck(this);
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    return (await super._preUpdate(changes, options, user)) !== false && mayWrite(this) && passesCheck(this, changes);
  }
}
