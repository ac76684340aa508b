/** The buttons that other features put in the house-rules editor, to try an unsaved draft with. */

export interface DraftTool {
  id: string;
  /** A translation key. */
  label: string;
  /** A Font Awesome class. */
  icon: string;
  open(): unknown;
}

const tools: DraftTool[] = [];

export function addDraftTool(tool: DraftTool): void {
  tools.push(tool);
}

export function draftTools(): readonly DraftTool[] {
  return tools;
}
