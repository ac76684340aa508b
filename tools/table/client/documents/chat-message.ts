import { CONST } from "../../common/constants.ts";
import { asData, type Data } from "../../common/objects.ts";
import { CHAT_MODE_SETTING, CHAT_MODES } from "../core/config.ts";
import { game } from "../core/game.ts";
import { host } from "../core/host.ts";
import { generation, lacks, requireGeneration } from "../core/version.ts";
import type { Schema } from "../data/composite-fields.ts";
import { ArrayField, DocumentIdField, HTMLField, JSONField, SchemaField, StringField } from "../data/fields.ts";
import type { Verdict } from "../data/type-data.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { author, common, flag, integer, optionalText, typed } from "./schema.ts";
import { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

function withMode(data: Data, given: unknown): Data {
  const name = String(given ?? game.settings.get("core", CHAT_MODE_SETTING));
  if (!(name in CHAT_MODES) && !(generation === 14 && name === "ic")) throw lacks(`the chat mode "${name}"`);
  const mode = name.replace(/roll$/, "");
  const chosen = Array.isArray(data.whisper) && data.whisper.length ? data.whisper : undefined;
  const gms = chosen ?? ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  const whisper = { gm: gms, blind: gms, self: [game.userId] }[mode] ?? [];
  return Object.assign(data, { whisper, blind: mode === "blind" });
}

function validateRoll(json: unknown): void {
  if (!asData(JSON.parse(String(json))).evaluated) throw new Error("a message's rolls must be evaluated");
}

export class ChatMessage extends Document {
  declare type: string;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override documentName = "ChatMessage";

  static override defineSchema(): Schema {
    return {
      ...common("ChatMessage"),
      ...typed("ChatMessage", "base"),
      style: integer(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: author(),
      timestamp: integer(0, { initial: () => Date.now() }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField({ nullable: false })),
      blind: flag(),
      rolls: new ArrayField(new JSONField({ validate: validateRoll })),
      sound: optionalText(),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    requireGeneration(13, "ChatMessage.applyRollMode");
    return withMode(data, mode === "roll" ? undefined : mode);
  }

  static applyMode(data: Data, mode?: string): Data {
    requireGeneration(14, "ChatMessage.applyMode");
    return withMode(data, mode);
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (["gm", "dm"].includes(wanted)) return game.users.filter(({ isGM }) => isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((own) => own?.toLowerCase() === wanted));
  }

  static getSpeaker({ actor, token, alias }: { actor?: Actor; token?: unknown; alias?: string } = {}): Speaker {
    const given: unknown = token instanceof TokenDocument ? token : Reflect.get(Object(token), "document");
    const found =
      given ?? (actor ? (actor.token ?? actor.getActiveTokens(false, true)[0]) : host.controlledTokens()[0]);
    if (found instanceof TokenDocument) {
      return { scene: found.parent?.id ?? null, token: found.id, actor: found.actorId, alias: alias ?? found.name };
    }
    const speaking = actor ?? game.user.character;
    const scene = game.scenes.current?.id ?? null;
    return { scene, token: null, actor: speaking?.id ?? null, alias: alias ?? speaking?.name ?? game.user.name };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  override prepareDerivedData(): void {
    this.rolls = this.rolls.map((roll: unknown) => (roll instanceof Roll ? roll : Roll.fromData(asData(roll))));
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll happened. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.whisper.length || this.whisper.includes(game.userId)) return true;
    return this.isAuthor && !(this.blind && this.isRoll);
  }

  renderHTML(options?: Data): Promise<HTMLElement> {
    return host.renderMessage(this, options);
  }

  /** Foundry's own text for a message: who and when, the stored content without its markup, and every roll. */
  export(): string {
    const content = new DOMParser().parseFromString(this.content, "text/html").body.textContent;
    const rolls = this.rolls.map(({ formula, result, total }) => `${formula} = ${result} = ${total}`);
    const header = `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`;
    return [header, content, ...rolls].filter(Boolean).join("\n");
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    const foreign = generation === 13 ? "messageMode" : "rollMode";
    if (foreign in options) throw lacks(`the option ${foreign}`);
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = options[CHAT_MODE_SETTING];
    if (mode && (generation === 14 || this.isRoll)) this.updateSource(withMode({ whisper: this.whisper }, mode));
    return undefined;
  }
}
