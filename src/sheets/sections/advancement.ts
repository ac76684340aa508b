import { grantAdvancement, mayBeGranted, withdrawGrant } from "../../actions/advancement/grant.ts";
import { takeAdvance, undoAdvance } from "../../actions/advancement/take.ts";
import { type CharacterData, characterOf, stepsWaiting } from "../../data/actor/character.ts";
import { gameOf } from "../../platform/game-choice.ts";
import { gainsView, type GainsView, stepView, type StepView } from "../../ui/advancement.ts";
import { sheetActions } from "../base/document-sheet.ts";

/** What `fl-granted` and `fl-history` show. */
export interface AdvancementView {
  advancement: {
    /** The group of strings that words it in this game. */
    words: string;
    /** The step that the GM has granted, while it has not been reached. */
    granted: StepView | null;
    canGrant: boolean;
    /** A level can be taken without a grant, and a Rank cannot. */
    canRise: boolean;
    canUndo: boolean;
    /** Newest first. */
    history: (GainsView & { step: StepView; date: string })[];
  };
}

export function advancementView(character: CharacterData): AdvancementView {
  const { parent: actor, step, lastStep, canUndoAdvance } = character;
  const [gameId, waiting] = [gameOf(actor.type), stepsWaiting(character)];
  const history = character.history.map((advance) => ({
    ...gainsView(advance),
    step: stepView(gameId, advance.to),
    date: advance.at ? new Date(advance.at).toLocaleDateString(game.i18n.lang, { dateStyle: "medium" }) : "",
  }));
  return {
    advancement: {
      words: `FL.Advance.${gameId}.`,
      granted: waiting ? stepView(gameId, character.stepName(step + waiting)) : null,
      canGrant: game.user.isGM && !actor.pack && mayBeGranted(character),
      canRise: gameId === "lua" && step < lastStep && !waiting,
      canUndo: canUndoAdvance,
      history: history.reverse(),
    },
  };
}

interface CharacterSheet {
  id: string;
  isEditable: boolean;
  actor: Actor.Implementation;
}

function onCharacter(action: (character: CharacterData) => unknown): (this: CharacterSheet) => unknown {
  return function () {
    const character = characterOf(this.actor);
    return character && action(character);
  };
}

/** The buttons of those two partials. */
export const ADVANCEMENT_ACTIONS = sheetActions<CharacterSheet>({
  grantAdvance: onCharacter(({ parent }) => grantAdvancement([parent])),
  withdrawGrant: onCharacter(withdrawGrant),
  takeAdvance: onCharacter(takeAdvance),
  undoAdvance: onCharacter(undoAdvance),
});
