/**
 * Creating and deleting documents in a step that two tabs may both be running, as happens when one takes over from a
 * slow one. The server refuses the second request, and that refusal only means that the work is done.
 */

/** Creates a document with a derived id, unless `find` finds it. Resolves to that document, whoever created it. */
export async function createOnce<Found>(find: () => Found, create: () => Promise<unknown>): Promise<Found> {
  try {
    if (!find()) await create();
  } catch (error) {
    if (!find()) throw error;
  }
  return find();
}

/** Deletes the document that `find` finds, if it is still there. */
export async function deleteOnce(
  find: () => { delete(options: object): Promise<unknown> } | null | undefined,
  options: object = {},
): Promise<void> {
  try {
    await find()?.delete(options);
  } catch (error) {
    if (find()) throw error;
  }
}
