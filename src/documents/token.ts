import { fighterOf } from "../data/actor/fighter.ts";

export class SystemTokenDocument extends TokenDocument {
  /** Keeps the HUD's bars editable. Foundry would take the null that means "full" for a derived value. */
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    return bar?.type === "bar" && fighterOf(this.actor) ? { ...bar, editable: true } : bar;
  }
}
