/** Runs batches of fights off the page's thread. Its first message tells it which names are translations of others. */
import { addTranslatedNames, type Translation } from "../../rules/common/names.ts";
import { answerBatch, type BatchRequest } from "../../rules/lab/batches.ts";

addEventListener("message", ({ data }: MessageEvent<Translation[] | BatchRequest>) => {
  if (Array.isArray(data)) addTranslatedNames(data);
  else postMessage(answerBatch(data));
});
