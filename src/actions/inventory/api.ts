/** `game.system.api.inventory`. Each function checks the documents that a macro passes. */
import { coinsOf, currenciesOf } from "../../data/actor/inventory.ts";
import { Refusal, showingRefusals } from "../../platform/refusal.ts";
import { actorFrom, type ActorOrUuid } from "../macro-arguments.ts";
import { handOverCoins, handOverItem } from "./hand-over.ts";
import { offerReward } from "./reward.ts";
import { showItem } from "./show.ts";

type Posted = Promise<ChatMessage.Implementation | null>;

function itemFrom(given: Item.Implementation): Item.Implementation {
  if (!(given instanceof Item)) throw new Refusal("FL.Inventory.Refusal.noItem", { value: String(given) });
  return given;
}

/** With no quantity, all of it goes. */
async function give(item: Item.Implementation, to: ActorOrUuid, quantity?: number): Posted {
  return handOverItem(itemFrom(item), { to: actorFrom(to), quantity, skipDialog: true });
}

async function pay(from: ActorOrUuid, to: ActorOrUuid, currency: string, quantity: number): Posted {
  return handOverCoins(actorFrom(from), currency, { to: actorFrom(to), quantity });
}

async function coins(given: ActorOrUuid): Promise<Record<string, number>> {
  const actor = actorFrom(given);
  return Object.fromEntries(currenciesOf(actor).map((id) => [id, coinsOf(actor, id)]));
}

export const inventoryApi = {
  give: showingRefusals(give),
  pay: showingRefusals(pay),
  coins: showingRefusals(coins),
  show: showingRefusals(async (item: Item.Implementation) => showItem(itemFrom(item))),
  reward: showingRefusals(offerReward),
};
