import { grantAdvancement, withdrawGrant } from "../actions/advancement/grant.ts";
import { takeAdvance, undoAdvance } from "../actions/advancement/take.ts";
import { actorFrom, type ActorOrUuid, dataFrom } from "../actions/macro-arguments.ts";
import { defineCard } from "../cards/registry.ts";
import { advanceKind, grantKind } from "../chat/kinds/advancement.ts";
import { redrawWhere } from "../chat/redraw.ts";
import type { PastAdvance } from "../data/actor/advancement.ts";
import { characterOf } from "../data/actor/character.ts";
import { partyMembers } from "../data/actor/parties.ts";
import { partyOf } from "../data/actor/party.ts";
import { AdvanceCard, GrantCard } from "../data/message/advancement.ts";
import { addToApi } from "../platform/api.ts";

const api = {
  async grant(actors?: ActorOrUuid[] | ActorOrUuid, { steps = 1 } = {}): Promise<ChatMessage.Implementation | null> {
    const given = actors === undefined ? partyMembers() : [actors].flat().map(actorFrom);
    const rising = given.flatMap((actor) => partyOf(actor)?.members ?? actor);
    return (await grantAdvancement(rising, steps))?.parent ?? null;
  },
  withdraw: async (actor: ActorOrUuid): Promise<void> => withdrawGrant(dataFrom(actor, characterOf)),
  take: async (actor: ActorOrUuid, { skipDialog = false } = {}): Promise<boolean> =>
    takeAdvance(dataFrom(actor, characterOf), { skipDialog }),
  undo: async (actor: ActorOrUuid, { skipDialog = false } = {}): Promise<boolean> =>
    undoAdvance(dataFrom(actor, characterOf), { skipDialog }),
  history: (actor: ActorOrUuid): PastAdvance[] => foundry.utils.deepClone(dataFrom(actor, characterOf).history),
};

function redrawGrants({ uuid }: Actor.Implementation): void {
  redrawWhere((card) => card instanceof GrantCard && card.grants.some(({ actor }) => actor.uuid === uuid));
}

export function registerAdvancement(): void {
  defineCard("grant", GrantCard, grantKind);
  defineCard("advance", AdvanceCard, advanceKind);
  addToApi({ advancement: api });
  Hooks.on("updateActor", redrawGrants);
  Hooks.on("deleteActor", redrawGrants);
}
