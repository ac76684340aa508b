import { DOCUMENT_OWNERSHIP_LEVELS, isSeat, SEATS, type Seat } from "../common/constants.ts";
import { subTypesOf } from "../common/document-types.ts";
import { asData, deepClone, getProperty, isPlain, type Data } from "../common/objects.ts";
import { admitCreation } from "./intake.ts";
import type { World } from "./world.ts";

export type Seed = "example" | "empty";

const SQUARE = 100;

// Ids are fixed, so that seeding again after an interruption makes no copies.
function add(world: World, type: string, source: Data): void {
  world.shelf(type).put(admitCreation(type, source, { manifest: world.manifest, userId: SEATS.gm._id }));
}

/** Imports the actors that the packs mark as examples, and returns each seat's character. */
function importExamples(world: World): Partial<Record<Seat, unknown>> {
  const characters: Partial<Record<Seat, unknown>> = {};
  for (const { metadata, shelf } of world.packs.values()) {
    for (const actor of metadata.type === "Actor" ? shelf.all() : []) {
      const example = getProperty(asData(actor.flags)[world.manifest.id], "example");
      // A pack and its translation share their ids, and the first one stands.
      if (!isPlain(example) || world.shelf("Actor").get(String(actor._id))) continue;
      const ownership: Data = example.owner === "everyone" ? { default: DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
      if (isSeat(example.owner)) {
        ownership[SEATS[example.owner]._id] = DOCUMENT_OWNERSHIP_LEVELS.OWNER;
        characters[example.owner] ??= actor._id;
      }
      const _stats = { ...asData(actor._stats), compendiumSource: `Compendium.${metadata.id}.Actor.${actor._id}` };
      add(world, "Actor", { ...deepClone(actor), folder: null, ownership, _stats });
    }
  }
  return characters;
}

function addExampleParty(world: World): void {
  const members = world
    .shelf("Actor")
    .all()
    .filter(({ type }) => type === "riftCharacter");
  const [name, img] = ["O grupo", `systems/${world.manifest.id}/icons/three-friends.svg`];
  add(world, "Actor", {
    _id: "partyExample0001",
    type: "party",
    name,
    img,
    ownership: { default: DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    prototypeToken: { name, actorLink: true, texture: { src: img } },
    system: { roster: Object.fromEntries(members.map((member) => [member._id, member.name])) },
  });
}

function addExampleWorld(world: World): Partial<Record<Seat, unknown>> {
  const { id, title, grid } = world.manifest;
  add(world, "Setting", { _id: "settingGame00001", key: `${id}.game`, value: JSON.stringify("rift") });
  add(world, "Scene", {
    _id: "sceneExample0001",
    name: title,
    active: true,
    width: 24 * SQUARE,
    height: 16 * SQUARE,
    padding: 0,
    grid: { type: grid?.type, distance: grid?.distance, units: grid?.units, size: SQUARE },
  });
  const characters = importExamples(world);
  if (subTypesOf("Actor", world.manifest).includes("party")) addExampleParty(world);
  return characters;
}

/** Fills a new world, with any of the system's settings by key. Its users go in last, and mark it as made. */
export function seedWorld(world: World, seed: Seed, settings: Data = {}): void {
  const users = world.shelf("User");
  for (const [index, [key, value]] of Object.entries(users.all().length ? {} : settings).entries()) {
    const _id = `settingGiven${String(index).padStart(4, "0")}`;
    add(world, "Setting", { _id, key: `${world.manifest.id}.${key}`, value: JSON.stringify(value) });
  }
  const characters: Data = seed === "example" && !users.all().length ? addExampleWorld(world) : {};
  for (const [seat, user] of Object.entries(SEATS)) {
    if (!users.get(user._id)) add(world, "User", { ...user, character: characters[seat] ?? null });
  }
}
