import { currentView, pan } from "../camera.ts";
import { ZOOM_STEP } from "../stage-input.ts";
import { board, type SceneView } from "../state.ts";
import { copyControlled, deleteControlled, pasteCopied } from "../tokens/clipboard.ts";
import { tokenHud } from "../tokens/hud.ts";
import { moveControlled } from "../tokens/movement.ts";
import { executeSlot, SLOTS } from "./hotbar.ts";
import { type KeyAction, keybindings, type KeyContext } from "./keybindings.ts";

const DIRECTIONS = {
  moveUp: { keys: ["ArrowUp", "KeyW"], x: 0, y: -1 },
  moveLeft: { keys: ["ArrowLeft", "KeyA"], x: -1, y: 0 },
  moveDown: { keys: ["ArrowDown", "KeyS"], x: 0, y: 1 },
  moveRight: { keys: ["ArrowRight", "KeyD"], x: 1, y: 0 },
};

type Options = Partial<KeyAction> & { modifiers?: string[] };

function onCanvas(
  name: string,
  keys: string[],
  act: (view: SceneView, context: KeyContext) => unknown,
  { modifiers, ...options }: Options = {},
): void {
  keybindings.register("core", name, {
    name,
    editable: keys.map((key) => ({ key, modifiers })),
    onDown: (context) => board.ready && board.view && act(board.view, context) !== false,
    ...options,
  });
}

function target({ tokens }: SceneView, { isShift }: KeyContext): void {
  if (tokens.hover) tokens.hover.setTarget(!tokens.hover.isTargeted, { releaseOthers: !isShift });
  else if (!isShift) tokens.setTargets([]);
}

/** Foundry's own keys come first, so a system that picks one of them loses. */
export function registerCoreKeys(): void {
  const withControl = { modifiers: ["Control"] };
  onCanvas("target", ["KeyT"], target, { reservedModifiers: ["Shift"] });
  // The table neither cycles through tokens nor pauses, and keeps its own buttons usable. In a message it takes these keys.
  for (const [name, key] of Object.entries({ cycleView: "Tab", pause: "Space" })) {
    const onDown = (): boolean => document.activeElement?.matches(".message-content *") ?? false;
    keybindings.register("core", name, { name, editable: [{ key }], reservedModifiers: ["Shift"], onDown });
  }
  onCanvas("delete", ["Delete", "Backspace"], deleteControlled);
  onCanvas("copy", ["KeyC"], () => !getSelection()?.toString() && copyControlled(), withControl);
  onCanvas("paste", ["KeyV"], pasteCopied, withControl);
  onCanvas("dismiss", ["Escape"], ({ tokens }) => (tokenHud().object ? tokenHud().close() : tokens.releaseAll() > 0));
  onCanvas("zoomIn", ["PageUp", "NumpadAdd"], () => pan({ scale: currentView().scale * ZOOM_STEP }), { repeat: true });
  onCanvas("zoomOut", ["PageDown", "NumpadSubtract"], () => pan({ scale: currentView().scale / ZOOM_STEP }), {
    repeat: true,
  });
  for (const [name, { keys, x, y }] of Object.entries(DIRECTIONS)) {
    onCanvas(
      name,
      keys,
      ({ grid, tokens }) => tokens.controlled.length > 0 && moveControlled({ x: x * grid.size, y: y * grid.size }),
    );
  }
  for (const slot of SLOTS) {
    const name = `executeMacro${slot % 10}`;
    keybindings.register("core", name, {
      name,
      editable: [{ key: `Digit${slot % 10}` }],
      onDown: () => executeSlot(slot),
    });
  }
}
