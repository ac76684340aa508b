import { deepClone, type Data } from "../../common/objects.ts";
import { DataField } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { WorldCollection } from "../documents/world-collections.ts";
import { Setting } from "../documents/setting.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options?: Data, userId?: string): unknown;
}

export interface MenuOptions {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options?: boolean | Data): unknown };
}

interface Named {
  id: string;
  namespace: string;
  key: string;
}

export type SettingConfig = SettingOptions & Named;
export type MenuConfig = MenuOptions & Named;

const isModelClass = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

function cast(type: unknown, stored: unknown): unknown {
  if (stored === null || stored === undefined) return stored;
  if (type instanceof DataField) return type.initialize(type.clean(stored));
  if (isModelClass(type)) return new type(Object(stored));
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive ? primitive(stored) : stored;
}

function serialize({ id, type }: SettingConfig, value: unknown): string {
  if (!(type instanceof DataField)) return JSON.stringify(isModelClass(type) ? cast(type, deepClone(value)) : value);
  const cleaned = type.clean(deepClone(value));
  const failure = type.validate(cleaned);
  if (failure) throw new Error(`Invalid value for the setting ${id}: ${failure.message}`);
  return JSON.stringify(cleaned);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly documents = new WorldCollection<Setting>("Setting");
  readonly storage = new Map([["world", this.documents]]);

  register(namespace: string, key: string, options: SettingOptions): void {
    const id = `${namespace}.${key}`;
    const initial = options.type instanceof DataField ? options.type.getInitialValue() : undefined;
    this.settings.set(id, { scope: "client", default: initial ?? null, ...options, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    const id = `${namespace}.${key}`;
    if (typeof options.type?.prototype?.render !== "function") throw new Error(`The menu ${id} needs an application.`);
    this.menus.set(id, { ...options, id, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const text = config.scope === "client" ? localStorage.getItem(config.id) : this.#document(config)?._source.value;
    return cast(config.type, typeof text === "string" ? JSON.parse(text) : deepClone(config.default));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const text = serialize(config, value === undefined ? config.default : value);
    if (config.scope === "client") this.#setLocally(config, text, options);
    else if (!game.ready) throw new Error(`The setting ${config.id} cannot be set before the game is ready.`);
    else {
      const stored = this.#document(config);
      if (stored) await stored.update({ value: text }, options);
      else await Setting.create({ key: config.id, user: this.#owner(config), value: text }, options);
    }
    return this.get(namespace, key);
  }

  #setLocally(config: SettingConfig, text: string, options: Data): void {
    if (localStorage.getItem(config.id) === text) return;
    localStorage.setItem(config.id, text);
    const value = this.get(config.namespace, config.key);
    config.onChange?.(value, options);
    Hooks.callAll("clientSettingChanged", config.id, value, options);
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return config;
  }

  #owner({ scope }: SettingConfig): string | null {
    return scope === "user" ? game.userId : null;
  }

  #document(config: SettingConfig): Setting | undefined {
    return this.documents.find(({ key, user }) => key === config.id && user === this.#owner(config));
  }
}
