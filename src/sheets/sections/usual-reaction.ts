import { type LuaFighterData, luaFighterOf, type RiftFighterData, riftFighterOf } from "../../data/actor/fighter.ts";
import { mayAnswerUnasked, USUAL, usualReactionOf } from "../../data/actor/usual-reaction.ts";
import { t } from "../../platform/i18n.ts";
import { reactionTechniquesOf } from "../../rolls/lua-defences.ts";
import { canReactWith, movesOf } from "../../rolls/rift-weapons.ts";
import { lua } from "../../rules/index.ts";
import { type Choice, choose, type Option } from "../../ui/choices.ts";
import { defenceLabel } from "../../ui/defence-label.ts";

/** What `fl-usual-reaction` shows. It is null while the world does not let this actor answer by itself. */
export interface UsualReactionView {
  usualReactions: Choice[] | null;
}

function itemOption({ id, name }: Item.Implementation): Option {
  return { id: id ?? "", label: name };
}

function riftOptions(fighter: RiftFighterData): Option[] {
  const items = movesOf(fighter).flatMap((move) => (canReactWith(move) && move.item) || []);
  return [
    { id: USUAL.dodge, label: t("FL.Combat.dodge") },
    ...items.map(itemOption),
    { id: USUAL.passive, label: t("FL.Combat.noReaction") },
  ];
}

function luaOptions(fighter: LuaFighterData): Option[] {
  return [
    ...lua.DEFENCES.flatMap((id) => (id === "clash" ? [] : { id, label: defenceLabel(id) })),
    ...reactionTechniquesOf(fighter).map(({ parent }) => itemOption(parent)),
  ];
}

export function usualReactionView(actor: Actor.Implementation): UsualReactionView {
  if (!mayAnswerUnasked(actor)) return { usualReactions: null };
  const [inRift, inLua] = [riftFighterOf(actor), luaFighterOf(actor)];
  const options = [
    { id: USUAL.ask, label: t("FL.Automation.ask") },
    { id: USUAL.best, label: t("FL.Automation.best") },
    ...(inRift ? riftOptions(inRift) : []),
    ...(inLua ? luaOptions(inLua) : []),
  ];
  const named = usualReactionOf(actor);
  // An item that has been deleted since leaves the actor doing what it did before any was named.
  const fallback = actor.hasPlayerOwner ? USUAL.ask : USUAL.best;
  return { usualReactions: choose(options, options.some(({ id }) => id === named) ? named : fallback) };
}
