/** Steps for a test that fills in a dialog or a window. Each waits for its control, and then for the result. */
import { vi } from "vitest";

function control(tab, selector: string) {
  return vi.waitFor(
    () => [...tab.window.document.querySelectorAll(selector)].at(-1) ?? Promise.reject(new Error(selector)),
    {
      timeout: 5000,
    },
  );
}

export async function press(table, tab, selector: string) {
  (await control(tab, selector)).click();
  await table.settle();
}

export async function type(table, tab, name: string, value: string) {
  const input = await control(tab, `[name="${name}"]`);
  if (input.type === "radio") await press(table, tab, `[name="${name}"][value="${value}"]`);
  else input.value = value;
  if (input.type !== "radio") input.dispatchEvent(new tab.window.Event("change", { bubbles: true }));
  await table.settle();
}

export async function textOf(tab, selector: string): Promise<string> {
  return (await control(tab, selector)).textContent.replace(/\s+/g, " ").trim();
}
