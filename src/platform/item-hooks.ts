/** Calls back on every client when an item is created, changed or deleted. */
export function onItemChange(listener: (item: Item.Implementation) => void): void {
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, listener);
}
