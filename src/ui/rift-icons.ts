import type { rift } from "../rules/index.ts";

export const ATTRIBUTE_ICONS: Record<rift.Attribute, string> = {
  impeto: "fa-hand-fist",
  graca: "fa-feather-pointed",
  astucia: "fa-chess-knight",
  encanto: "fa-masks-theater",
  conexao: "fa-circle-nodes",
};
