// The lab's worker, for Node. A worker thread does not inherit the loader that reads TypeScript.
import { parentPort } from "node:worker_threads";
import { tsImport } from "tsx/esm/api";

const { answerBatch } = await tsImport("../../src/rules/lab/batches.ts", import.meta.url);

parentPort.on("message", (request) => parentPort.postMessage(answerBatch(request)));
