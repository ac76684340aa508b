/** Runs batches of fights off the page's thread. */
import { answerBatch, type BatchRequest } from "../../rules/lab/batches.ts";

addEventListener("message", ({ data }: MessageEvent<BatchRequest>) => postMessage(answerBatch(data)));
