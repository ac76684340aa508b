import { actorFrom, type ActorOrUuid, dataFrom } from "../actions/macro-arguments.ts";
import { addToParty, createParty, makeDefault, rememberName, removeFromParty } from "../actions/party/members.ts";
import { placeParty } from "../actions/party/place.ts";
import { allParties, defaultParty, partyMembers, registerDefaultParty } from "../data/actor/parties.ts";
import { type PartyData, partyOf } from "../data/actor/party.ts";
import { knowledgeOf } from "../data/actor/secrets.ts";
import { addToApi } from "../platform/api.ts";
import { execute } from "../platform/executor.ts";
import { Refusal } from "../platform/refusal.ts";
import { finite } from "../rules/common/check.ts";
import { addDirectoryButton } from "../ui/menus.ts";

type Actor = Actor.Implementation;

const partyFrom = (given: ActorOrUuid): PartyData => dataFrom(given, partyOf);
const actorsFrom = (given: ActorOrUuid[] | ActorOrUuid): Actor[] => [given].flat().map(actorFrom);

/** The default party or, if this user may not see it, another that they may. */
function partyToOpen(): PartyData | undefined {
  return [defaultParty() ?? [], allParties()].flat().find(({ parent }) => parent.visible);
}

/** In a world without a party, a GM gets a new one of the players' characters. */
async function openParty(): Promise<void> {
  const party = partyToOpen() ?? (game.user.isGM ? await createParty({}) : null);
  if (!party) throw new Refusal("FL.Party.Refusal.none");
  await party.parent.sheet?.render(true);
}

const api = {
  current: (): Actor | null => defaultParty()?.parent ?? null,
  members: (party?: ActorOrUuid): Actor[] =>
    (party === undefined ? partyMembers() : partyFrom(party).members).filter((one) => knowledgeOf(one) !== "nothing"),
  create: async ({ name = "", members }: { name?: string; members?: ActorOrUuid[] } = {}): Promise<Actor | null> =>
    (await createParty({ name: String(name), members: members && actorsFrom(members) }))?.parent ?? null,
  add: async (party: ActorOrUuid, actors: ActorOrUuid[] | ActorOrUuid): Promise<void> =>
    addToParty(partyFrom(party), actorsFrom(actors)),
  remove: async (party: ActorOrUuid, actor: ActorOrUuid): Promise<void> =>
    removeFromParty(partyFrom(party), actorFrom(actor).id ?? ""),
  makeDefault: async (party: ActorOrUuid): Promise<void> => makeDefault(partyFrom(party)),
  async place(party: ActorOrUuid, { scene, x, y }: { scene?: unknown; x?: number; y?: number } = {}): Promise<Actor[]> {
    if (scene !== undefined && !(scene instanceof Scene)) throw new Refusal("FL.Party.Refusal.noScene");
    const centre = (x ?? y) === undefined ? undefined : { x: finite(x ?? NaN, "x"), y: finite(y ?? NaN, "y") };
    return placeParty(partyFrom(party), scene, centre);
  },
  open: openParty,
};

export function registerParty(): void {
  registerDefaultParty();
  addToApi({ party: api });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (!game.user.isGM && !partyToOpen()) return;
    addDirectoryButton(element, { id: "party", icon: "fa-people-group", open: openParty }, "TYPES.Actor.party");
  });
  Hooks.on("deleteActor", (actor) => {
    if (!actor.isToken && !actor.pack) execute(() => rememberName(actor));
  });
}
