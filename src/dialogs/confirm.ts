import { t } from "../platform/i18n.ts";

/** Asks a yes-or-no question, given as plain text. Dismissing it is a no. */
export async function confirm(titleKey: string, question: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: titleKey },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    yes: { label: t("FL.Common.yes") },
    no: { label: t("FL.Common.no") },
  });
  return answer === true;
}

export async function deleteAfterAsking(item: Item.Implementation): Promise<void> {
  if (await confirm("FL.Common.delete", t("FL.Common.deleteQuestion", { name: item.name }))) await item.delete();
}
