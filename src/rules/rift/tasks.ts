import { integer } from "../common/check.ts";
import { type Clock, fillClock, tiedSegments, type Verdict } from "../durations/clocks.ts";
import { DEFAULT_HOUSE_RULES } from "../house/defaults.ts";

/** R14: a Teste Estendido, which is a progress clock and a count of the failures in a row, whoever rolled them. */
export interface Task extends Clock {
  failures: number;
}

export type TaskStatus = "open" | "done" | "blocked";
export type TaskState = Task & { status: TaskStatus };

export function taskStatus(task: Task, house = DEFAULT_HOUSE_RULES): TaskStatus {
  const failures = integer(task.failures, "failures", 0);
  const { size, filled } = fillClock(task, 0);
  if (filled === size) return "done";
  return failures >= house.rift.failureLimit ? "blocked" : "open";
}

/** R14: a task after one attempt. One that is done or blocked stays as it is. */
export function advanceTask(task: Task, result: Verdict, house = DEFAULT_HOUSE_RULES): TaskState {
  const open = taskStatus(task, house) === "open";
  const { progress } = tiedSegments(result, house);
  const { size, filled } = fillClock(task, open ? progress : 0);
  const streak = progress > 0 ? 0 : task.failures + 1;
  const next = { size, filled, failures: open ? streak : task.failures };
  return { ...next, status: taskStatus(next, house) };
}

/** R14: the sources of Desvantagem that the next attempt has. */
export function taskDisadvantages(task: Task): number {
  return Math.min(1, task.failures);
}

/** R14: the GM opens another approach, which keeps the segments. */
export function newApproach({ size, filled }: Task, house = DEFAULT_HOUSE_RULES): TaskState {
  const next = { size, filled, failures: 0 };
  return { ...next, status: taskStatus(next, house) };
}
