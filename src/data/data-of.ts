/** A document's `system` as the model that its sheet was registered for. */
export function dataOf<Model>(
  document: { name: string; system: unknown },
  model: abstract new (...args: never) => Model,
): Model {
  if (document.system instanceof model) return document.system;
  throw new Error(`${document.name} does not hold a ${model.name}.`);
}
