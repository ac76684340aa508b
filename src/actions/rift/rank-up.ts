/** R3: takes a Rank-up that the GM granted, and undoes one. */
import { asAdvancement } from "../../data/actor/advancement.ts";
import { requireGrant, stepsWaiting, stillAtRank } from "../../data/actor/character.ts";
import { type RankUp, RiftCharacterData } from "../../data/actor/rift-character.ts";
import { dataOf } from "../../data/data-of.ts";
import { confirm } from "../../dialogs/confirm.ts";
import { type RankUpChoices, RankUpPrompt } from "../../dialogs/rank-up.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { rift } from "../../rules/index.ts";
import { keepingLoss } from "../../rules/lua/advancement.ts";
import { gainsOf } from "../../ui/advancement.ts";
import { rankLabel } from "../../ui/choices.ts";
import { postAdvance } from "../post-advance.ts";

type Actor = Actor.Implementation;

function recordOf(character: RiftCharacterData, choices: RankUpChoices): RankUp {
  const count = (picks: string[], id: string): number => picks.filter((pick) => pick === id).length;
  const { traitBonus } = houseRules().rift.creation;
  const traits = [
    ...character.traits.map(({ parent: { id, name } }) => ({ id: id ?? "", name, points: 0, isNew: false })),
    ...choices.newTraits.map(({ id, name }) => ({ id, name, points: traitBonus, isNew: true })),
  ];
  return {
    from: character.playedRank,
    to: character.stepName(character.step + 1),
    at: Date.now(),
    attributes: Object.fromEntries(choices.attributes.map((id) => [id, count(choices.attributes, id)])),
    traits: traits
      .map((trait) => ({ ...trait, points: trait.points + count(choices.traits, trait.id) }))
      .filter(({ points, isNew }) => points > 0 || isNew),
  };
}

/** The update that adds a Rank-up's attribute points and Vida, or takes them away with a sign of -1. */
function gainsUpdate(character: RiftCharacterData, record: RankUp, vida: number, sign: 1 | -1): object {
  const attributes = { ...character._source.attributes };
  for (const id of rift.ATTRIBUTES) attributes[id] += sign * (record.attributes[id] ?? 0);
  const { value, max } = character.vidaPool;
  // Full Vida is usually stored as null, and then stays full by itself.
  const staysFull = value === max && character._source.vida.value === null;
  return { attributes, ...(!staysFull && { vida: { value: keepingLoss("vida", value, max, max + sign * vida) } }) };
}

/** A Traço that has been deleted since is passed over. */
async function changeTraits(actor: Actor, { traits }: RankUp, sign: 1 | -1): Promise<void> {
  const owned = dataOf(actor, RiftCharacterData).traits;
  for (const { id, name, points, isNew } of traits) {
    const trait = owned.find(({ parent }) => parent.id === id);
    if (!isNew) await trait?.parent.update({ system: { bonus: trait._source.bonus + sign * points } });
    else if (sign < 0) await trait?.parent.delete();
    else {
      const data = { _id: id, name, type: "trait", system: { bonus: points } } as const;
      await actor.createEmbeddedDocuments("Item", [data], { keepId: true });
    }
  }
}

/** Asks where the gains go. Resolves to whether the character rose. */
export async function rankUp(character: RiftCharacterData, { skipDialog = false } = {}): Promise<boolean> {
  const { parent: actor, playedRank: from } = character;
  requireOwner(actor);
  requireGrant(character);
  const prompt = new RankUpPrompt(character);
  if (!skipDialog && !(await prompt.ask())) return false;
  const now = requireGrant(stillAtRank(from, actor));
  const record = recordOf(now, prompt.choices);
  const advance = now.advanceOf(record, now.takenRankUps.length);
  const rankUps = [...now.takenRankUps, record];
  // A grant is a place on the ladder. If a spent one were kept, removing a Rank from the ladder would offer it again.
  const granted = stepsWaiting(now) > 1 ? now.granted : 0;
  const system = { ...gainsUpdate(now, record, advance.vida, 1), rank: record.to, rankUps, granted };
  await actor.update({ system }, asAdvancement());
  // A module may have cancelled the update.
  if (dataOf(actor, RiftCharacterData).playedRank !== record.to) return false;
  await changeTraits(actor, record, 1);
  await postAdvance(actor, advance);
  return true;
}

/** Takes back the last Rank-up, after showing what goes with it. It stays granted, and can be chosen again. */
export async function undoRankUp(character: RiftCharacterData, { skipDialog = false } = {}): Promise<boolean> {
  const { parent: actor, playedRank, lastRankUp: record, takenRankUps } = character;
  requireOwner(actor);
  if (!record) throw new Refusal("FL.Advance.Refusal.nothingToUndo", { name: actor.name });
  const advance = character.advanceOf(record, takenRankUps.length - 1);
  const lost = { rank: rankLabel(record.from), gains: listOf(gainsOf(advance)) || t("FL.Advance.noGains") };
  if (!skipDialog && !(await confirm("FL.Advance.rift.undo", t("FL.Advance.rift.undoQuestion", lost)))) return false;
  const now = stillAtRank(playedRank, actor);
  if (now.lastRankUp?.at !== record.at) throw new Refusal("FL.Advance.Refusal.changed", { name: actor.name });
  const [rankUps, granted] = [takenRankUps.slice(0, -1), Math.max(now.granted, now.step)];
  const system = { ...gainsUpdate(now, record, advance.vida, -1), rank: record.from, rankUps, granted };
  await actor.update({ system }, asAdvancement());
  if (dataOf(actor, RiftCharacterData).rank !== record.from) return false;
  await changeTraits(actor, record, -1);
  await postAdvance(actor, advance, { undone: true });
  return true;
}
