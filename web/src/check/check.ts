// A check of the user's solver. The engine's search asks for runs, and this side makes them.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { withEngine } from "../engine/engine.ts";
import { problemOf } from "../engine/problem.ts";
import type { Block, Job, Part, Plan, Problem, Run } from "../engine/types.ts";
import { grid, isSample } from "../grid/own.ts";
import { argumentsOf } from "../runtimes/language.ts";
import type { Runner } from "../runtimes/runner.ts";
import { runnerOf } from "../runtimes/runners.ts";
import { code, fileName, language } from "./solver.ts";

export type Check =
  | { kind: "running"; progress: string; stop(): void }
  | { kind: "reported"; blocks: Block[] }
  | { kind: "unsupported"; verdict: string; soFar?: Block[] }
  | { kind: "stopped" }
  | { kind: "broken"; problem: Problem };

export const check = signal<Check>();

export const part = signal<Part | "both">("both");
/** For a solver that takes only one size. */
export const side = signal("");
/** For a small grid, in place of a limit that adapts to the solver. */
export const seconds = signal("");

export async function startCheck(): Promise<void> {
  const stopper = new AbortController();
  const say = (progress: string) => {
    check.value = { kind: "running", progress, stop: () => stopper.abort() };
  };
  say(`loading ${language.value.name}`);
  let runner: Runner | undefined;
  try {
    runner = await runnerOf(language.value);
    check.value = runner
      ? await search(runner, say, stopper.signal)
      : { kind: "unsupported", verdict: `The page can't run ${language.value.name}.` };
  } catch (thrown) {
    const wasStopped = stopper.signal.aborted;
    check.value = wasStopped ? { kind: "stopped" } : { kind: "broken", problem: problemOf(thrown) };
  }
  runner?.rest();
}

async function search(
  runner: Runner,
  say: (progress: string) => void,
  stop: AbortSignal,
): Promise<Check> {
  const solver = { code: code.value, fileName: fileName.value, args: argumentsOf(code.value) };
  const plan = planNow();
  await runner.warmUp(stop);

  let runs = 0;
  let needs: string | undefined;
  let problem: Problem | undefined;
  /** Nothing, if the search is to end. */
  const run = async ({ text, limitMs, progress }: Job): Promise<Run | undefined> => {
    say(progress);
    try {
      const { outcome, ...rest } = await runner.run({ ...solver, input: text, limitMs }, stop);
      runs += 1;
      if (outcome.kind !== "unsupported") return { ending: outcome, ...rest };
      needs = outcome.needs;
    } catch (thrown) {
      if (!stop.aborted) problem = problemOf(thrown);
    }
    return undefined;
  };
  const blocks = await withEngine((engine) => engine.check(plan, proxy({ run })));

  if (problem) return { kind: "broken", problem };
  if (!needs) return { kind: "reported", blocks };
  const verdict = `Your solver needs ${needs}, which the page doesn't have.`;
  return { kind: "unsupported", verdict, soFar: runs > 1 ? blocks : undefined };
}

function planNow(): Plan {
  const { name, text } = grid.value;
  return {
    seed: Math.floor(Math.random() * 2 ** 32),
    part: part.value === "both" ? undefined : part.value,
    side: Number(side.value) || undefined,
    timeoutMs: 1000 * Number(seconds.value) || undefined,
    own: isSample.value ? undefined : { name, text },
  };
}
