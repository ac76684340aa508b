/** The gallery's world: one of every type of actor and item, of both games. */
import { begin } from "../fight.ts";

/** With GALLERY=pictures, names are ordinary and every view is saved in test-results/shots/. */
export const TAKES_PICTURES = process.env.GALLERY === "pictures";

export const MARKUP = `"'><img src=x onerror=f()> {{7*7}} [[1d6]] @UUID[A.b] $&`;

/** What a person typed, followed by every syntax that could be mistaken for ours or Foundry's. */
export const typed = (text) => (TAKES_PICTURES ? text : `${text} ${MARKUP}`);

/** Rich text, in which links and rolls are meant to work. Handlebars and replacement patterns must still stay text. */
export const PUBLIC_TEXT = `Todos já ouviram falar.${TAKES_PICTURES ? "" : " {{7*7}} $'"}`;

/** Runs in the page. Leaves each document in `cast`, by its key. */
async function furnish({ suffix, description, owner }) {
  const entry = async (pack, name) => {
    const entries = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
    const found = name ? entries.find((one) => one.name === name) : entries[0];
    return game.collections.get(found.documentName).fromCompendium(found);
  };
  const marked = (source) => ({
    ...source,
    name: source.name + suffix,
    folder: null,
    system: { ...source.system, description, notes: "Só o dono sabe." },
    items: source.items?.map(marked),
  });
  const upkeep = { type: "condition", name: "Véu", system: { duration: { type: "active", cost: `2 PE${suffix}` } } };
  const actors = {
    nara: await entry("rift-characters", "Nara"),
    juca: await entry("rift-characters", "Juca Corisco"),
    iolanda: await entry("rift-characters", "Iolanda"),
    novice: { name: "Novato", type: "riftCharacter" },
    hound: await entry("rift-creatures", "Cão da Fenda"),
    jacira: await entry("lua-characters", "Jacira"),
    tiao: await entry("lua-characters", "Tião Coruja"),
    olavo: await entry("lua-characters", "Olavo das Marés"),
    apprentice: { name: "Aprendiz", type: "luaCharacter" },
    werewolf: await entry("lua-opponents", "Lobisomem"),
    stranger: { name: "Vulto", type: "luaNpc" },
    party: { name: "Os Estivadores", type: "party" },
    fratura: { name: "A Cisterna", type: "fratura" },
    clock: { name: "Alarme", type: "clock", system: { kind: "ameaca", filled: 2, trigger: `Os guardas.${suffix}` } },
    counter: { name: "Tocha", type: "counter", system: { die: 8 } },
  };
  const items = {
    trait: await entry("rift-traits"),
    riftWeapon: await entry("rift-weapons"),
    riftAbility: await entry("rift-abilities"),
    condition: await entry("rift-conditions", "Envenenado"),
    luaClass: await entry("lua-classes", "Domador"),
    technique: await entry("lua-techniques", "Virote no Tendão"),
    luaWeapon: await entry("lua-weapons"),
    gear: await entry("lua-gear", "Diadema do Plenilúnio"),
    loot: await entry("rift-items", "Corda de Rapel"),
    consumable: await entry("rift-items", "Rolo de Ataduras"),
  };
  // Their classes are renamed, so their techniques must not ask for one.
  for (const { system } of [...actors.jacira.items, ...actors.tiao.items]) if (system.classes) system.classes = [];
  actors.nara.items.push(items.condition, upkeep, items.loot, items.consumable);
  actors.nara.system.currency = { moedas: 30 };
  const traits = [{ id: "", name: `Nós de marinheiro${suffix}`, points: 2, isNew: true }];
  Object.assign(actors.nara.system, { granted: 3 });
  Object.assign(actors.iolanda.system, { rank: "D", granted: 3, rankUps: [{ from: "E", to: "D", traits }] });
  const roster = Object.fromEntries(
    ["nara", "iolanda", "jacira", "gone"].map((key) => [key.padEnd(16, "0"), key + suffix]),
  );
  actors.party.system = { roster, clockIds: { clock00000000000: true } };
  const link = (key) => ({ uuid: `Actor.${key.padEnd(16, "0")}`, name: key + suffix });
  const scene = { name: `O poço${suffix}`, description, sceneId: game.scenes.active.id };
  const scenes = [{ ...scene, opponents: [link("hound"), link("gone")], clocks: [link("gone")] }];
  Object.assign(actors.fratura, { system: { rank: "D", clocks: [link("clock")], scenes }, items: [items.loot] });
  actors.jacira.items.push(upkeep);
  actors.jacira.system.axes = { elemento: `Terra${suffix}` };
  actors.tiao.items = [...actors.tiao.items.filter(({ type }) => type !== "luaClass"), items.luaClass];
  const keyed = (sources) =>
    Object.entries(sources).map(([key, source]) => {
      const { name } = marked(source);
      const ownership = source.type.endsWith("Character") ? { [owner]: 3 } : {};
      return { ...marked(source), _id: key.padEnd(16, "0"), prototypeToken: { name }, ownership };
    });
  await CONFIG.Actor.documentClass.createDocuments(keyed(actors), { keepId: true });
  await CONFIG.Item.documentClass.createDocuments(keyed(items), { keepId: true });
  await game.actors.get("tiao".padEnd(16, "0")).update({ "system.companion.uuid": "Actor.werewolf00000000" });
  await game.scenes.active.update({ name: `Cais${suffix}`, [`flags.${game.system.id}.setup`]: { rank: "D" } });
}

/** Runs in the page. Renames one entry of every list in the house rules. */
async function relabel(label) {
  const changes = {};
  for (const [id, rules] of Object.entries(game.system.api.houseRules.current())) {
    const lists = Object.entries(rules).filter(([, value]) => Array.isArray(value) && value[0]?.id);
    const renamed = (list, number) => {
      const place = Math.min(1, list.length - 1);
      return list.with(place, { ...list[place], label: number + label });
    };
    changes[id] = Object.fromEntries(lists.map(([key, list], number) => [key, renamed(list, number)]));
  }
  await game.settings.set(game.system.id, "houseRules", changes);
}

/** Gives the page a `cast`, in which `cast.nara` or `cast.gear` is that document. */
function introduceCast(seat) {
  return seat.evaluate(() => {
    const find = (_, key) => game.actors.get(key.padEnd(16, "0")) ?? game.items.get(key.padEnd(16, "0"));
    globalThis.cast = new Proxy({}, { get: find });
  });
}

export async function openGallery(table, options = {}) {
  const gm = await table.join("gm", options);
  await begin(gm, "rift");
  if (!TAKES_PICTURES) await gm.evaluate(relabel, MARKUP);
  const owner = await gm.evaluate(() => game.users.find(({ isGM }) => !isGM).id);
  await gm.evaluate(furnish, { suffix: typed(""), description: PUBLIC_TEXT, owner });
  await introduceCast(gm);
  for (const [column, key] of ["nara", "juca", "hound", "jacira", "tiao", "werewolf", "clock", "counter"].entries())
    await gm.setup.placeToken(key.padEnd(16, "0"), [column, 3], { actorLink: true });
  return gm;
}

export async function joinGallery(table, user, options) {
  const seat = await table.join(user, options);
  await introduceCast(seat);
  return seat;
}
