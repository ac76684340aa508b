/** What the area benchmark does inside a tab. Each function is sent to the page whole, so it stands alone. */

interface Stored {
  id: string;
  type: string;
  system: { status?: string };
  items: Collection<Stored>;
  getTokenDocument(data: object, options: object): Promise<{ toObject(): object }>;
}

interface Collection<Document> {
  getName(name: string): Document;
  contents: Document[];
}

declare const Actor: { create(data: object): Promise<Stored> };
declare const ChatMessage: { deleteDocuments(ids: string[]): Promise<unknown> };
declare const Hooks: { on(hook: string, listener: () => void): number; off(hook: string, id: number): void };
declare const game: {
  actors: Collection<Stored>;
  messages: Collection<Stored>;
  users: { contents: { id: string; isGM: boolean }[] };
  settings: { set(scope: string, key: string, value: unknown): Promise<unknown> };
  scenes: {
    active: {
      tokens: Collection<{ id: string; actor: { system: { vida: { value: number; max: number } } } }>;
      update(changes: object): Promise<unknown>;
      createEmbeddedDocuments(type: string, data: object[]): Promise<unknown>;
      deleteEmbeddedDocuments(type: string, ids: string[]): Promise<unknown>;
    };
  };
  system: { id: string; api: { combat: { use(item: Stored, options: object): Promise<unknown> } } };
};

/** As the GM: a player's attacker with a blast that reaches the whole scene, and an opponent to copy. */
export async function cast(played: string): Promise<void> {
  await game.settings.set(game.system.id, "game", played);
  // With the canvas off, a player can target only what no fog could hide.
  await game.scenes.active.update({ tokenVision: false });
  const isRift = played === "rift";
  const blast = isRift
    ? { type: "riftAbility", system: { attack: true, effects: [{ type: "damage", formula: "1d4", to: "enemies" }] } }
    : { type: "technique", system: { kind: "attack", cost: 1, dice: "2d4", to: "enemies" } };
  await Actor.create({
    name: `${played} attacker`,
    type: isRift ? "riftCharacter" : "luaCharacter",
    ownership: Object.fromEntries(game.users.contents.map(({ id }) => [id, 3])),
    items: [{ name: "Blast", type: blast.type, system: { ...blast.system, area: "20" } }],
  });
  await Actor.create({ name: `${played} target`, type: isRift ? "riftCreature" : "luaNpc" });
}

/** As the GM: empties the chat, and leaves the attacker on the scene with so many unlinked opponents. */
export async function layOut({ played, count }: { played: string; count: number }): Promise<void> {
  const scene = game.scenes.active;
  await ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id));
  await scene.deleteEmbeddedDocuments(
    "Token",
    scene.tokens.contents.map(({ id }) => id),
  );
  const tokens: object[] = [];
  for (let place = 0; place <= count; place++) {
    const actor = game.actors.getName(`${played} ${place ? "target" : "attacker"}`);
    const data = { name: `Token ${place}`, x: (place % 10) * 100, y: Math.floor(place / 10) * 100 };
    tokens.push((await actor.getTokenDocument(data, { parent: scene })).toObject());
  }
  await scene.createEmbeddedDocuments("Token", tokens);
}

/** As the player. Resolves to how many were hurt, once all have defended and the damage has been applied. */
export async function attack(played: string): Promise<number> {
  let hook = 0;
  const applied = new Promise<void>((resolve, reject) => {
    setTimeout(() => reject(new Error("The attack was never applied.")), 90_000);
    hook = Hooks.on("updateChatMessage", () => {
      if (game.messages.contents.some(({ type, system }) => type === "order" && system.status !== "pending")) resolve();
    });
  });
  await game.system.api.combat.use(game.actors.getName(`${played} attacker`).items.getName("Blast"), {
    skipDialog: true,
  });
  await applied;
  Hooks.off("updateChatMessage", hook);
  return game.scenes.active.tokens.contents.filter(({ actor: { system } }) => system.vida.value < system.vida.max)
    .length;
}
