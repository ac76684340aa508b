/** One whole test, attack and clock. They use Dungeon Rift's actors in any world, since both games use Foundry alike. */
import { roll } from "../actions/checks/api.ts";
import { apply, undo } from "../actions/combat/orders.ts";
import { attackWith } from "../actions/combat/rift-attack.ts";
import { skipReaction } from "../actions/combat/rift-react.ts";
import { conditionsApi } from "../actions/conditions/api.ts";
import { setTargets } from "../canvas/area.ts";
import { post } from "../cards/post.ts";
import { cardOf } from "../cards/registry.ts";
import { targetResultsOf } from "../cards/target-results.ts";
import { riftFighterOf, type RiftFighterData } from "../data/actor/fighter.ts";
import { OrderCard } from "../data/message/action.ts";
import { RiftAttackCard } from "../data/message/rift-attack.ts";
import { TriggerCard } from "../data/message/trigger.ts";
import { targetsFrom } from "../rolls/targets.ts";
import { type Check, expect, expectSoon } from "./check.ts";
import { created, createHiddenToken } from "./documents.ts";

const fighterOn = ({ actor }: TokenDocument.Implementation): RiftFighterData => created(riftFighterOf(actor));

async function expectDrawn(message: ChatMessage.Implementation): Promise<void> {
  expect((await message.renderHTML()).querySelector(".fl-card .fl-verdict"), "notDrawn");
}

const test: Check = async (scene) => {
  const { parent: actor } = fighterOn(await createHiddenToken(scene, { type: "riftCharacter" }));
  await expectDrawn(created(await roll(actor, undefined, { difficulty: 10, skipDialog: true })));
};

const attack: Check = async (scene) => {
  const attacker = fighterOn(await createHiddenToken(scene, { type: "riftCreature" }));
  const token = await createHiddenToken(scene, { type: "riftCreature" });
  const { uuid } = fighterOn(token).parent;
  // A target that cannot react is always hit, even in a world whose opponents defend by themselves.
  await conditionsApi.apply(uuid, { name: token.name, forbids: ["react"] });
  const isHurt = (): boolean => fighterOn(token).vidaPool.value < fighterOn(token).vidaPool.max;

  // The GM's own targets must not be attacked.
  setTargets([]);
  const card = await attackWith(attacker, null, { skipDialog: true });
  expect(card instanceof RiftAttackCard, "notDrawn");
  const targets = targetsFrom(attacker, [{ fighter: fighterOn(token), token }]);
  await post(OrderCard, { verb: "target", status: "", targets }, { replyTo: card });
  if (targetResultsOf(card)[0]?.waiting) await skipReaction(card, uuid);
  await apply(card, "apply", uuid);
  await expectSoon(isHurt, "notApplied");
  await expectDrawn(card.parent);
  await undo(card, uuid);
  await expectSoon(() => !isHurt(), "notUndone");
};

/** A plain update, as a macro would make. It fires the gatilho only if the keys that `_preUpdate` adds are stored. */
const clock: Check = async (scene) => {
  const system = { size: 4, visibility: "hidden" };
  const actor = created((await createHiddenToken(scene, { type: "clock", system })).actor);
  await actor.update({ system: { filled: system.size } });
  const isItsCard = (message: ChatMessage.Implementation): boolean => {
    const card = cardOf(message);
    return card instanceof TriggerCard && card.actor.uuid === actor.uuid;
  };
  await expectSoon(() => game.messages.contents.slice(-20).some(isItsCard), "noTrigger");
  await expectSoon(() => foundry.utils.getProperty(actor, "system.fired"), "noTrigger");
};

export const PLAY_CHECKS = { test, attack, clock };
