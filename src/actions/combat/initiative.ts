/** R20, L21: rolls initiative, once for each group, and posts all of it in one card. */
import { canRead } from "../../cards/access.ts";
import { type Audience, audienceOf, post } from "../../cards/post.ts";
import { cardOf } from "../../cards/registry.ts";
import { groupOf, sameKindAs } from "../../data/actor/groups.ts";
import { isHidden } from "../../data/actor/secrets.ts";
import { refTo } from "../../data/message/card.ts";
import { InitiativeCard, type InitiativeEntry } from "../../data/message/initiative.ts";
import { withoutNumber } from "../../platform/copy-names.ts";
import { messagesWhere } from "../../platform/live-index.ts";
import { chatModeIn } from "../../platform/version.ts";
import { isRecord } from "../../rules/house/overrides.ts";

type Combat = Combat.Implementation;
type Combatant = Combatant.Implementation;

interface Rolled {
  members: Combatant[];
  roll: Roll;
  total: number;
}

const firstCards = messagesWhere((message) => message.type === "initiative" && !cardOf(message)?.replyTo);

function isUnseen({ hidden, actor }: Combatant): boolean {
  return hidden || Boolean(actor && !actor.hasPlayerOwner && isHidden(actor));
}

/** A group's line counts only those that players know of, unless they know of none. */
function entryOf({ members, roll, total }: Rolled): InitiativeEntry[] {
  const seen = members.filter((one) => !isUnseen(one));
  const named = seen.length ? seen : members;
  return named.slice(0, 1).map(({ id, actor, name = "", img }) => ({
    combatant: id ?? "",
    actor: { uuid: actor?.uuid ?? "", name: named.length > 1 ? withoutNumber(name) : name, img: img ?? "" },
    count: named.length,
    hidden: !seen.length,
    total,
    formula: roll.formula,
    faces: roll.dice.flatMap(({ results }) => results.map(({ result }) => result)),
  }));
}

/** This round's card, if everyone who may read the new rolls can read it. */
function cardToJoin(combat: Combat, { whisper }: Audience): InitiativeCard | undefined {
  const reaches = ({ parent }: InitiativeCard): boolean =>
    !parent.whisper.length || (whisper.length > 0 && whisper.every((id) => parent.whisper.includes(id)));
  return firstCards()
    .map(cardOf)
    .filter((card) => card instanceof InitiativeCard)
    .findLast((card) => card.combat === combat.id && card.round === combat.round && canRead(card) && reaches(card));
}

async function postRolls(combat: Combat, rolled: Rolled[], audience: Audience): Promise<void> {
  if (!rolled.length) return;
  const own = game.user.isGM ? null : rolled[0]?.members[0]?.actor;
  const facts = { combat: combat.id ?? "", round: combat.round ?? 0, entries: rolled.flatMap(entryOf) };
  // The formula of an opponent's roll holds its bonus, so only the party's dice go to Foundry and its modules.
  const rolls = rolled.flatMap(({ members, roll }) => (members[0]?.actor?.hasPlayerOwner ? roll : []));
  const options = { rolls, audience, replyTo: cardToJoin(combat, audience) };
  await post(InitiativeCard, { ...facts, ...(own && { actor: refTo(own) }) }, options);
}

/** A macro may name the readers themselves, in place of a mode. */
function audienceIn(options: Combat.InitiativeOptions): Audience {
  const byMode = audienceOf(chatModeIn(options));
  const readers: unknown[] = [options.messageOptions?.whisper ?? []].flat();
  const whisper = readers.map((reader) => String(isRecord(reader) ? reader.id : reader));
  const blind = Boolean(options.messageOptions?.blind) || byMode.blind;
  return whisper.length ? { whisper, blind } : blind ? audienceOf("blind") : byMode;
}

/**
 * A copy that arrives late takes its kind's initiative, unless it is given a formula. One that has rolled already rolls
 * again, with its group. The hidden are told to the GMs alone, whatever the options.
 */
export async function rollInitiative(combat: Combat, ids: string[], options: Combat.InitiativeOptions): Promise<void> {
  const { formula, updateTurn = true } = options;
  const totals = new Map<Combatant, number>();
  const rolled: Rolled[] = [];
  for (const combatant of ids.flatMap((id) => combat.combatants.get(id) ?? [])) {
    if (!combatant.isOwner || totals.has(combatant)) continue;
    const members = groupOf(combatant);
    const isLate = combatant.initiative === null && !formula;
    let total = isLate ? sameKindAs(combatant).find(({ initiative }) => initiative !== null)?.initiative : undefined;
    if (typeof total !== "number") {
      const roll = await combatant.getInitiativeRoll(formula ?? undefined).evaluate();
      total = roll.total;
      rolled.push({ members, roll, total });
    }
    for (const member of members) totals.set(member, total);
  }
  if (!totals.size) return;
  const updates = [...totals].map(([{ id }, initiative]) => ({ _id: id, initiative }));
  // Foundry keeps the turn with its combatant, unless it is told which place the turn is at.
  const place = updateTurn || combat.turn === null ? {} : { combatTurn: combat.turn };
  await combat.updateEmbeddedDocuments("Combatant", updates, place);
  const audience = audienceIn(options);
  const secret = rolled.filter(({ members }) => members.every(isUnseen));
  const open = rolled.filter((one) => !secret.includes(one));
  await postRolls(combat, open, audience);
  await postRolls(combat, secret, audienceOf(audience.blind ? "blind" : "gm"));
}
