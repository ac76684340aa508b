/** Steps that the specs of A Dança da Lua's sheets share. */
export async function newSheet(gm, seat, data) {
  await gm.setup.createActor({ type: "luaCharacter", ...data }, { owner: "player1" });
  return seat.sidebar.openSheet(data.name);
}

export const classItem = (name, points, more = {}) => ({ name, type: "luaClass", system: { points, ...more } });

export const tab = (sheet, id) => sheet.locator(`.fl-tab[data-tab=${id}]`).click();
export const toggleEditing = (sheet) => sheet.locator("[data-action=toggleEditing]").click();
export const skill = (sheet, id) => sheet.locator(`[data-roll=${id}]`);
export const maximum = (sheet, resource) => sheet.locator(`[data-resource=${resource}] .fl-muted`);
export const budgets = (window) => window.locator(".fl-lua-budget");
export const stored = (seat, name) => seat.evaluate((name) => game.actors.getName(name).toObject(), name);

export async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

/** Checks a window in both themes, and saves a picture of each. */
export async function inspect(seat, window, name) {
  for (const colorScheme of ["light", "dark"]) {
    await seat.page.emulateMedia({ colorScheme });
    await seat.screenshot(`lua-${name}-${colorScheme}`, window);
    await seat.expectAccessible(window.locator(".window-content"));
  }
}
