import type { DataModel } from "../data/model.ts";
import type { DocumentClass } from "../documents/document.ts";
import { provide, strict } from "./namespaces.ts";
import { generation, lacks, onlyOn } from "./version.ts";

export interface DocumentConfig {
  documentClass: DocumentClass;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  order?: number;
  hud?: boolean | { actorTypes?: string[] };
  statuses?: string[];
}

/** Visibility modes of the chat on this version, with their labels' keys. */
export const CHAT_MODES: Record<string, { label: string }> = Object.fromEntries(
  ["public", "gm", "blind", "self"].map((mode) => [
    generation === 13 ? `${mode}roll` : mode,
    { label: `TABLE.Core.Mode.${mode}` },
  ]),
);
export const CHAT_MODE_SETTING = generation === 13 ? "rollMode" : "messageMode";

/** Three of Foundry's own: two that it gives a meaning to, and one of the many that are only an icon. */
const statusEffects: StatusEffect[] = [
  { id: "dead", name: "TABLE.Core.Dead", img: "icons/svg/skull.svg" },
  { id: "invisible", name: "TABLE.Core.Invisible", img: "icons/svg/mystery-man.svg" },
  { id: "prone", name: "TABLE.Core.Prone", img: "icons/svg/aura.svg" },
];

/** On v14 the list also answers to a status's id. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  return new Proxy(list, {
    get: (target, key) => (key in target ? Reflect.get(target, key) : target.find(({ id }) => id === key)),
    set(target, key, status: StatusEffect) {
      if (typeof key === "symbol" || key === "length" || /^\d+$/.test(key)) return Reflect.set(target, key, status);
      const index = target.findIndex(({ id }) => id === key);
      target[index < 0 ? target.length : index] = status;
      return true;
    },
  });
}

const statusView = generation === 14 ? keyedById(statusEffects) : statusEffects;

export const CONFIG = strict("CONFIG", {
  debug: { hooks: false },
  Dice: strict("CONFIG.Dice", {
    randomUniform: (): number => Math.random(),
    ...onlyOn(13, { rollModes: CHAT_MODES }),
  }),
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
  get statusEffects(): StatusEffect[] {
    return statusView;
  },
  set statusEffects(list: StatusEffect[]) {
    statusEffects.splice(0, Infinity, ...list);
  },
});

/** `CONFIG.Actor`, `CONFIG.Token` and the like, by document name. */
export function configOf(documentName: string): DocumentConfig {
  const config: DocumentConfig | undefined = Reflect.get(CONFIG, documentName);
  if (!config) throw lacks(`${documentName} documents`);
  return config;
}

provide("", { CONFIG });
