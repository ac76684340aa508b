/** What a Fratura's sheet shows of its scenes and clocks. */
import { findClock, findOpponent } from "../../actions/fratura/links.ts";
import { mapPath } from "../../actions/fratura/stage.ts";
import { clockOf } from "../../data/actor/clock.ts";
import { luaFighterOf, riftFighterOf } from "../../data/actor/fighter.ts";
import type { FraturaData, FraturaScene, Link } from "../../data/actor/fratura.ts";
import { MAPS } from "../../data/maps.ts";
import { byName, t } from "../../platform/i18n.ts";
import { type Choice, choose, none, rankLabel } from "../../ui/choices.ts";
import { roleLabel } from "../../ui/labels.ts";
import { clockRow, type ClockRow } from "../../windows/clock-panel.ts";
import type { EncounterForecast, EncounterForecasts } from "../../windows/forecast/encounters.ts";
import { entryKey } from "../base/save-edits.ts";

interface ClockLinkView extends Link {
  /** Null once the clock is deleted. */
  row: ClockRow | null;
}

interface OpponentView extends Link {
  count: number;
  /** Its part of its control's name. */
  key: string;
  /** The actor that stands for the link, or "" once it is deleted. */
  actorUuid: string;
  img: string | null;
  detail: string;
}

interface SceneView extends Pick<FraturaScene, "id" | "name" | "description" | "notes" | "tension"> {
  /** The start of its controls' names. */
  path: string;
  number: number;
  isFirst: boolean;
  isLast: boolean;
  isActive: boolean;
  picture: string;
  places: Choice[];
  clocks: ClockLinkView[];
  opponents: OpponentView[];
  forecast: EncounterForecast | null;
}

export interface ListsView {
  clocks: ClockLinkView[];
  scenes: SceneView[];
}

/** A select offers the ready maps and the world's Scenes together, and tells them apart by this. */
export const OWN_SCENE = "Scene.";

function clockViews(fratura: FraturaData, links: Link[]): Promise<ClockLinkView[]> {
  return Promise.all(
    links.map(async (link) => {
      const clock = clockOf(await findClock(fratura, link));
      // One that is still in its compendium cannot be moved.
      const row = clock && { ...clockRow(clock), ...(clock.parent.pack && { controls: {} }) };
      return { ...link, name: row?.name ?? link.name, row };
    }),
  );
}

function detailOf(actor: Actor.Implementation | null): string {
  const [rift, lua] = [riftFighterOf(actor), luaFighterOf(actor)];
  if (lua) return `${t("FL.Fratura.level")} ${lua.level}`;
  if (!rift) return t("FL.Forecast.gone");
  return [`${t("FL.Rift.rank")} ${rankLabel(rift.rank)}`, ...("role" in rift ? [roleLabel(rift.role)] : [])].join(
    " · ",
  );
}

async function opponentView(link: FraturaScene["opponents"][number]): Promise<OpponentView> {
  const actor = await findOpponent(link);
  return {
    ...link,
    key: entryKey(link),
    name: actor?.name ?? link.name,
    actorUuid: actor?.uuid ?? "",
    img: actor?.img ?? null,
    detail: detailOf(actor),
  };
}

function placesFor(fratura: FraturaData, { sceneId, map }: FraturaScene): Choice[] {
  const maps = Object.keys(MAPS).filter((id) => MAPS[id]?.game === fratura.gameId || id === map);
  const options = [
    none("FL.Fratura.blankMap"),
    ...maps.map((id) => ({ id, label: t("FL.Fratura.readyMap", { name: t(`FL.Fratura.map.${id}`) }) })),
    ...game.scenes.contents
      .sort(byName)
      .map(({ id, name }) => ({ id: OWN_SCENE + id, label: t("FL.Fratura.ownScene", { name }) })),
  ];
  return choose(options, sceneId ? OWN_SCENE + sceneId : map);
}

export async function listsView(
  fratura: FraturaData,
  forecasts: () => Promise<EncounterForecasts>,
): Promise<ListsView> {
  const sceneView = async (scene: FraturaScene, place: number): Promise<SceneView> => {
    const opponents = await Promise.all(scene.opponents.map(opponentView));
    const foes = opponents.map(({ actorUuid, uuid, name, count }) => ({ uuid: actorUuid || uuid, name, count }));
    return {
      ...scene,
      path: `system.scenes.${entryKey(scene)}`,
      number: place + 1,
      isFirst: place === 0,
      isLast: place === fratura.scenes.length - 1,
      isActive: !fratura.parent.pack && game.scenes.active?.id === fratura.sceneIdOf(scene),
      picture: !scene.sceneId && scene.map ? mapPath(scene.map) : "",
      places: placesFor(fratura, scene),
      clocks: await clockViews(fratura, scene.clocks),
      opponents,
      forecast: foes.length ? await (await forecasts()).view(scene.id, foes, fratura.rank) : null,
    };
  };
  return {
    clocks: await clockViews(fratura, fratura.clocks),
    scenes: await Promise.all(fratura.scenes.map(sceneView)),
  };
}
