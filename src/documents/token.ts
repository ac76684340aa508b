import { beingOf } from "../data/actor/being.ts";

export class SystemTokenDocument extends TokenDocument {
  /** A full pool is stored as null, which must not pass for a derived value that the HUD cannot edit. */
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    return bar?.type === "bar" && beingOf(this.actor) ? { ...bar, editable: true } : bar;
  }
}
