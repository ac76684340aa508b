/** Whose side a fighter is on. Targeting, the forecast and the playtest record all go by this. */
import type { Team } from "../../rules/lab/setup.ts";
import { tokensOf } from "./in-play.ts";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;

/** Whoever a player owns is friendly. Anyone else has their token's disposition, and a secret one counts as hostile. */
export function dispositionOf(actor: Actor, token?: Token): number {
  const { FRIENDLY, HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  return actor.hasPlayerOwner ? FRIENDLY : disposition === SECRET ? HOSTILE : disposition;
}

/** Where a fight has only two sides, the neutral stand with the opponents. */
export function sideOf(actor: Actor, token = tokensOf(actor)[0]): Team {
  return dispositionOf(actor, token) === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "party" : "foes";
}
