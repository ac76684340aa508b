export const editorOf = (sheet, field) => sheet.locator(`prose-mirror[name="system.${field}"]`);

/** Opens a rich-text editor, with the caret at the end of its text. */
export async function edit(editor) {
  await editor.locator("button.toggle").click();
  await editor.locator(".ProseMirror").press("Control+End");
}

/** Adds to a rich-text field of a sheet, and saves it. */
export async function write(sheet, field, text) {
  await edit(editorOf(sheet, field));
  await sheet.page().keyboard.type(text);
  await sheet.page().keyboard.press("Control+s");
}
