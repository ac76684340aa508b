import type { RiftTestCard } from "../../data/message/rift-test.ts";
import { t } from "../../platform/i18n.ts";
import type { CardKind } from "../registry.ts";
import { pairLabel, riftRollView } from "../views/rift-roll.ts";
import { testVerdict } from "../views/verdict.ts";

export const riftTestKind: CardKind<RiftTestCard> = {
  draw: {
    template: "rift-test",
    game: "rift",
    view: (card) => ({
      title: pairLabel(card.roll.pair),
      verdict: {
        ...testVerdict(card.outcome),
        total: card.outcome.total,
        against: t("FL.Verdict.against", { difficulty: card.difficulty }),
      },
      roll: riftRollView(card.roll),
    }),
  },
};
