/**
 * Updates an actor, and passes a new name or picture on to its placed tokens that still show the old one. Foundry
 * leaves placed tokens alone, so a character made with guided creation would keep its placeholder name on the map.
 */
export async function updateWithTokens(actor: Actor.Implementation, changes: Record<string, unknown>): Promise<void> {
  const before = { name: actor.name, img: actor.img };
  await actor.update(changes);
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens({ linked: true });
  for (const token of tokens.filter(({ isOwner }) => isOwner)) {
    const update = {
      ...(token.name === before.name && actor.name !== before.name && { name: actor.name }),
      ...(token.texture.src === before.img && actor.img !== before.img && { texture: { src: actor.img } }),
    };
    if (Object.keys(update).length > 0) await token.update(update);
  }
}
