import { usersText } from "../../actions/house-rules/users.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { t } from "../../platform/i18n.ts";
import {
  entriesAt,
  type ListField,
  provenanceOf,
  type Setting,
  type SimpleField,
  valueAt,
} from "../../rules/house/editor.ts";
import { same } from "../../rules/house/overrides.ts";
import { house, type HouseRules } from "../../rules/index.ts";
import { type Choice, choose } from "../../ui/choices.ts";
import { entryName, labelOf, optionsOf, typed, valueText } from "../../ui/house-rules-text.ts";
import { NEW_ENTRY } from "./edits.ts";

interface Limits {
  min: string;
  max: string;
}

/** The context of `fl-house-control`. */
interface ControlView {
  name: string;
  label: string;
  value: unknown;
  /** The value in words, for those who only read it. */
  text: string;
  isSwitch: boolean;
  choices: Choice[] | null;
  type: string;
  limits: Limits | null;
}

interface CellView {
  caption?: string;
  control: ControlView;
  mark: string | null;
}

interface ListView {
  headings: string[];
  rows: {
    id: string;
    name: string;
    field: string;
    mark: string | null;
    isAdded: boolean;
    isRemovable: boolean;
    cells: CellView[];
  }[];
  /** The saved entries that the draft no longer has. */
  removed: { id: string; name: string; users: string }[];
  max: number;
  newField: string;
  isFull: boolean;
}

type InputsView = { control: ControlView } | { cells: CellView[] } | { list: ListView };

export type SettingView = InputsView &
  Pick<Setting, "path" | "rule" | "source"> & {
    label: string;
    hint: string;
    limits: Limits | false;
    isChanged: boolean;
    isUnsaved: boolean;
    /** Its default value, as text. */
    standard: string;
  };

const INPUT_TYPES: Partial<Record<SimpleField["kind"], string>> = { integer: "integer", number: "decimal" };

export function differs(path: string, rules: HouseRules, other = house.DEFAULT_HOUSE_RULES): boolean {
  return !same(valueAt(rules, path), valueAt(other, path));
}

function control(field: SimpleField, name: string, label: string, rules: HouseRules): ControlView {
  const [value, options] = [valueAt(rules, name), optionsOf(field, rules)];
  return {
    name,
    label,
    value: field.kind === "boolean" ? value : typed(value),
    text: valueText(field, name, rules),
    isSwitch: field.kind === "boolean",
    choices: options && choose(options, String(value)),
    type: INPUT_TYPES[field.kind] ?? "",
    limits: "min" in field ? { min: String(field.min), max: String(field.max) } : null,
  };
}

/** The [A], [R] or [H] of one part, if it differs from its setting's. A value that the GM has changed has none. */
function markOf(setting: Setting, part: string, rules: HouseRules): string | null {
  const mark = provenanceOf(setting, part);
  const value = valueAt(rules, `${setting.path}.${part}`);
  const isChanged = typeof value !== "object" && differs(`${setting.path}.${part}`, rules);
  return mark === setting.source || isChanged ? null : mark;
}

function listView(setting: Setting, { columns, required = [], min, max }: ListField, rules: HouseRules): ListView {
  const { path } = setting;
  const entries = entriesAt(rules, path);
  const heading = (key: string): string => t(`FL.House.column.${key}`);
  const rows = entries.map((entry) => {
    const name = entryName(path, entry);
    return {
      id: entry.id,
      name,
      field: `${path}.${entry.id}.label`,
      mark: entry.label ? null : markOf(setting, entry.id, rules),
      isAdded: provenanceOf(setting, entry.id) === null,
      isRemovable: entries.length > min && !required.includes(entry.id),
      cells: Object.entries(columns).map(([key, column]) => ({
        control: control(column, `${path}.${entry.id}.${key}`, `${name}: ${heading(key)}`, rules),
        mark: markOf(setting, `${entry.id}.${key}`, rules),
      })),
    };
  });
  const removed = entriesAt(houseRules(), path)
    .filter(({ id }) => !house.findEntry(entries, id))
    .map((entry) => ({ id: entry.id, name: entryName(path, entry), users: usersText(path, entry) }));
  const headings = Object.keys(columns).map(heading);
  return { headings, rows, removed, max, newField: NEW_ENTRY + path, isFull: entries.length >= max };
}

function inputs(setting: Setting, rules: HouseRules): InputsView {
  const { field, path } = setting;
  const label = labelOf(setting);
  if (field.kind === "list") return { list: listView(setting, field, rules) };
  if (field.kind !== "tuple") return { control: control(field, path, label, rules) };
  const cells = field.captions.map((caption, place) => ({
    caption,
    control: control(field.item, `${path}.${place}`, `${label}: ${caption}`, rules),
    mark: markOf(setting, String(place), rules),
  }));
  return { cells };
}

export function settingView(setting: Setting, rules: HouseRules): SettingView {
  const { path, rule, source, field } = setting;
  const limits = field.kind === "tuple" ? field.item : field;
  return {
    ...{ path, rule, source },
    label: labelOf(setting),
    hint: t(`FL.House.setting.${path}.hint`),
    limits: limits.kind !== "list" && "min" in limits && { min: typed(limits.min), max: typed(limits.max) },
    isChanged: differs(path, rules),
    isUnsaved: differs(path, rules, houseRules()),
    standard: valueText(field, path, house.DEFAULT_HOUSE_RULES),
    ...inputs(setting, rules),
  };
}
