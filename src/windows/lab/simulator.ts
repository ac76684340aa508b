import * as lab from "../../rules/lab/index.ts";
import { t, termLabel } from "../../platform/i18n.ts";
import { asRefusal } from "../../platform/refusal.ts";
import { labEncounterOf } from "../../rolls/lab-fighters.ts";
import { spellingsOf } from "../../rules/common/names.ts";
import { type HouseRules, RuleError } from "../../rules/index.ts";
import { type Choice, choose, terms } from "../../ui/choices.ts";
import { fightResults, type FightResultsView } from "./results.ts";
import { type Member, Roster, TEAMS } from "./roster.ts";
import { Runner, type RunnerView, type Task } from "./runner.ts";
import type { Houses } from "./studies.ts";

/** The context of `fl-lab-fight`. */
export interface SimulatorView {
  run: Simulator["run"];
  limits: typeof lab.LAB_LIMITS;
  isLua: boolean;
  /** Describes the sample fight, while both sides are empty. */
  sample: string | false;
  targets: Choice[];
  teams: {
    id: lab.Team;
    title: string;
    members: Member[];
    sources: { title: string; actors: { uuid: string; name: string; chosen: boolean }[] }[];
  }[];
  tactics: string[];
  runner: RunnerView;
  results: FightResultsView | null;
}

/** The sample's fighters are named after their classes, in Portuguese. */
function translated(fighter: lab.LuaFighter): lab.LuaFighter {
  return { ...fighter, name: spellingsOf(fighter.name).at(game.i18n.lang === "pt-BR" ? 0 : -1) ?? fighter.name };
}

/** The simulated fight of one game: who is in it, how it is run, and how it went. */
export class Simulator {
  readonly roster: Roster;
  readonly runner: Runner;
  /** `level` is that of the sample fight, which is run while both sides are empty. */
  readonly run = { ...lab.DEFAULT_RUN, tactics: { ...lab.DEFAULT_TACTICS }, traits: false, rested: true, level: 1 };
  /** The actor chosen in each side's list, before it is added. */
  readonly picked = { party: "", foes: "" };

  constructor(
    readonly game: lab.Game,
    onChange: (onlyProgress?: boolean) => unknown,
  ) {
    this.roster = new Roster(game);
    this.runner = new Runner(onChange);
  }

  async view(houses: Houses): Promise<SimulatorView> {
    const { game, run, roster } = this;
    const candidates = await roster.candidates();
    // A fight that can no longer be run, as when a fighter was deleted, also differs from the last one.
    const signature = await this.#tasks(houses).then(JSON.stringify, (error) => asRefusal(error).message);
    const traits = game === "rift" ? [t(run.traits ? "FL.Lab.withTraits" : "FL.Lab.noTraits")] : [];
    return {
      run,
      limits: lab.LAB_LIMITS,
      isLua: game === "lua",
      sample: roster.isEmpty && t(`FL.Lab.sample.${game}`),
      targets: choose(terms("Lab.target", lab.TARGETING), run.tactics.target),
      teams: TEAMS.map((id) => ({
        id,
        title: t(`FL.Lab.team.${id}`),
        members: roster.sides[id],
        sources: candidates.map(({ title, actors }) => ({
          title,
          actors: actors.map((actor) => ({ ...actor, chosen: actor.uuid === this.picked[id] })),
        })),
      })),
      tactics: [
        ...lab.assumptions(game, run.tactics).map((code) => t(`FL.LabTerm.tactic.${code}`)),
        t(run.rested || roster.isEmpty ? "FL.Lab.rested" : "FL.Lab.asTheyAre"),
        t(`FL.Lab.sheets.${game}`),
        ...traits,
      ],
      runner: this.runner.view(signature),
      results: fightResults(this.runner.last?.results.map(({ report }) => report) ?? []),
    };
  }

  async start(houses: Houses): Promise<void> {
    const tasks = await this.#tasks(houses);
    this.runner.start(tasks, JSON.stringify(tasks));
  }

  /** What would be simulated now, with the fighters as their sheets stand. */
  async #tasks(houses: Houses): Promise<Task[]> {
    const { game, roster } = this;
    const { traits: withTraits, rested, level: _level, ...run } = this.run;
    const sides = await roster.fetchActors();
    if (!roster.isEmpty && TEAMS.some((team) => sides[team].length === 0)) throw new RuleError("emptySide");
    return houses.map((house) => ({
      house,
      setup: {
        ...run,
        ...(roster.isEmpty ? this.#sample(house) : labEncounterOf(game, sides, { withTraits, rested, house })),
      },
    }));
  }

  #sample(house: HouseRules): lab.Encounter {
    const sample = this.game === "lua" ? lab.sampleLuaEncounter(this.run.level, house) : lab.sampleRiftEncounter(house);
    if (sample.game === "lua")
      return { ...sample, party: sample.party.map(translated), foes: sample.foes.map(translated) };
    const { creation, roles } = house.rift;
    const trait = this.run.traits ? creation.traitBonus : 0;
    const roleName = (id: string): string => termLabel("Role", id, roles.find((role) => role.id === id)?.label);
    return {
      ...sample,
      party: sample.party.map((fighter) => ({ ...fighter, trait })),
      foes: sample.foes.map((fighter) => ({ ...fighter, name: roleName(fighter.name) })),
    };
  }
}
