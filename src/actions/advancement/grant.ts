import { automaticAudience, post } from "../../cards/post.ts";
import { cardOf } from "../../cards/registry.ts";
import { type CharacterData, characterOf, stepsWaiting } from "../../data/actor/character.ts";
import { GrantCard } from "../../data/message/advancement.ts";
import { refTo } from "../../data/message/card.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { notify, Refusal, requireGM } from "../../platform/refusal.ts";
import { integer } from "../../rules/common/check.ts";

const namesOf = (characters: CharacterData[]): string => listOf(characters.map(({ parent }) => parent.name));

/** The step that a character will stand at once it has taken all that it was granted. */
const grantedStep = (character: CharacterData): number => character.step + stepsWaiting(character);

export function mayBeGranted(character: CharacterData): boolean {
  return grantedStep(character) < character.lastStep;
}

/**
 * Lets each character among these actors rise by some Ranks or levels, and posts a card from which their players choose
 * the gains. Creatures and opponents are passed over.
 */
export async function grantAdvancement(actors: readonly Actor.Implementation[], steps = 1): Promise<GrantCard | null> {
  requireGM();
  integer(steps, "steps", 1);
  const characters = [...new Set(actors)].flatMap((actor) => characterOf(actor) ?? []);
  const [game, otherGame] = new Set(characters.map(({ parent }) => gameOf(parent.type)));
  if (!game) throw new Refusal("FL.Advance.Refusal.nobody");
  if (otherGame) throw new Refusal("FL.Advance.Refusal.twoGames");
  const rising = characters.filter(mayBeGranted);
  const atTop = { names: namesOf(characters.filter((character) => !rising.includes(character))) };
  if (!rising.length) throw new Refusal(`FL.Advance.${game}.atTop`, atTop);
  if (atTop.names) notify("info", t(`FL.Advance.${game}.atTop`, atTop));

  const grants = [];
  for (const character of rising) {
    const step = Math.min(grantedStep(character) + steps, character.lastStep);
    grants.push({ actor: refTo(character.parent), to: character.stepName(step), step });
    await character.parent.update({ system: { granted: step } });
  }
  const isSecret = !rising.some(({ parent }) => parent.hasPlayerOwner);
  return post(GrantCard, { game, grants }, { audience: automaticAudience(isSecret) });
}

/** Takes back what a character was granted and has not taken. */
export async function withdrawGrant({ parent }: CharacterData): Promise<void> {
  requireGM();
  await parent.update({ system: { granted: 0 } });
}

/** Takes back one card's grant, and any that came on top of it. What earlier cards granted stays. */
export async function withdrawCard(card: GrantCard, { parent, granted, step: reached }: CharacterData): Promise<void> {
  requireGM();
  const stepsOn = (one: unknown): number[] =>
    one instanceof GrantCard ? one.grants.flatMap(({ actor, step }) => (actor.uuid === parent.uuid ? step : [])) : [];
  const [withdrawn = 0] = stepsOn(card);
  const lower = game.messages.contents
    .flatMap((message) => stepsOn(cardOf(message)))
    .filter((step) => step > reached && step < withdrawn);
  await parent.update({ system: { granted: Math.min(granted, Math.max(0, ...lower)) } });
}
