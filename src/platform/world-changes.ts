declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** The v13 type definitions lack this hook, which the v14 definitions have. It tells of a new chat mode. */
      clientSettingChanged: (key: string, value: unknown) => void;
    }
  }
}

const DOCUMENTS = [
  "ActiveEffect",
  "Actor",
  "ChatMessage",
  "Combat",
  "Combatant",
  "Item",
  "Scene",
  "Setting",
  "Token",
] as const;

const HOOKS = [
  ...DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const),
  "canvasReady",
  "clientSettingChanged",
] as const;

/** Changes often come in bursts, and one call serves them all. */
const BURST_MS = 30;

/** Calls back after anything changes that a window's numbers could depend on. Returns a function that stops it. */
export function onWorldChange(listener: () => void): () => void {
  const debounced = foundry.utils.debounce(listener, BURST_MS);
  const onHook = (): void => void debounced();
  for (const hook of HOOKS) Hooks.on(hook, onHook);
  return () => {
    for (const hook of HOOKS) Hooks.off(hook, onHook);
  };
}
