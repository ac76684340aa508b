export async function openTechniques(seat, name) {
  const sheet = await seat.sidebar.openSheet(name);
  await sheet.locator(".fl-tab[data-tab=luaTechniques]").click();
  return { sheet, list: sheet.locator(".fl-techniques") };
}

export const rowOf = (list, name) => list.locator(".fl-technique", { hasText: name });

/** An actor's techniques, as the rules take them. */
export function techniquesOf(seat, name) {
  return seat.evaluate(
    (name) => game.actors.getName(name).items.contents.flatMap(({ system }) => system.technique ?? []),
    name,
  );
}
