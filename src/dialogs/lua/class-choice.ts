import type { ClassChoice, ClassOffer } from "../../data/item/class-offer.ts";
import { classKitView, type KitEntryView } from "../../ui/kit.ts";
import { classView, weaponView } from "../../ui/lua-items.ts";

/** The context of `fl-lua-class-choice`. */
export interface ClassChoiceView {
  classes: (ReturnType<typeof classView> & { chosen: boolean })[];
  chosenClass?: ReturnType<typeof classView>;
  kit: KitEntryView[];
  weapons: (ReturnType<typeof weaponView> & { chosen: boolean })[];
}

export function classChoiceView(offer: ClassOffer, choice: ClassChoice): ClassChoiceView {
  const [chosen, weapon] = [offer.classOf(choice), offer.weaponOf(choice)];
  return {
    classes: offer.classes.map((luaClass) => ({ ...classView(luaClass), chosen: luaClass === chosen })),
    chosenClass: chosen && classView(chosen),
    kit: chosen ? classKitView(chosen.parent.name, offer.library) : [],
    weapons: offer.weaponsFor(choice).map((option) => ({ ...weaponView(option), chosen: option === weapon })),
  };
}

/** L29: a class comes with one of its own weapons, the first unless another is chosen. */
export function withFittingWeapon<Choice extends ClassChoice>(offer: ClassOffer, choice: Choice): Choice {
  return { ...choice, weaponName: (offer.weaponOf(choice) ?? offer.weaponsFor(choice)[0])?.parent.name ?? "" };
}
