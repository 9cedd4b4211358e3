// A check of the user's solver. The engine's search asks for runs, and this side makes them.

import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import { withEngine } from "../engine/engine.ts";
import { problemOf } from "../engine/problem.ts";
import type {
  Plan as AnyPlan,
  Block,
  Checked,
  Job,
  Part,
  Problem,
  Remembered,
  Run,
} from "../engine/types.ts";
import { grid, isSample } from "../grid/own.ts";
import { into } from "../parts/bind.ts";
import type { TextFile } from "../runtimes/protocol.ts";
import type { Result, Runner } from "../runtimes/runner.ts";
import { runnerOf } from "../runtimes/runners.ts";
import { argumentsFor } from "./arguments.ts";
import { foreign, lacking, type Obstacle, obstacleIn } from "./obstacle.ts";
import { files, isPasted, language, main, solverProblem } from "./solver.ts";
import { renumbered } from "./traceback.ts";

/** Every field of a plan is optional, but the page always gives the files. */
type Plan = AnyPlan & { files: TextFile[] };

export interface Findings extends Checked {
  /** Whether the command line would do better. */
  isThePages?: boolean;
}

export type Check =
  | { kind: "running"; progress: string; blocks: Block[]; stop(): void }
  | ({ kind: "ended" } & Findings)
  | { kind: "broken"; problem: Problem };

const STOPPED: Block = { kind: "verdict", content: ["neutral", "Stopped before the first run."] };

export const check = signal<Check>();
/** How the solver did on the grid that failed last time. */
export const news = signal<Block>();

export const part = signal<Part | "any">("any");
/** For a solver that takes only one size. */
export const side = signal("");
/** For a small grid, in place of a limit that adapts to the solver. */
export const seconds = signal("");
export const words = signal("");

/** All that a verdict is about. */
const subject = computed(() =>
  JSON.stringify([files.value, grid.value.text, part.value, side.value, words.value]),
);
const tested = signal("");
export const isOutdated = computed(() => tested.value !== subject.value);

/** What the last check with a verdict found out, such as the grid to try first. */
let memory: Remembered | undefined;
let latest = Promise.resolve();

/** A fault is often mended while its cause is still sought, so a new check ends the old. */
export async function startCheck(): Promise<void> {
  if (check.value?.kind === "running") {
    check.value.stop();
    await latest;
  }
  if (check.value?.kind !== "running") latest = runCheck();
}

async function runCheck(): Promise<void> {
  if (!main.value.text) {
    solverProblem.value = { reason: "paste your solver first" };
    return;
  }
  tested.value = subject.value;
  news.value = undefined;
  if (!language.value) {
    check.value = { kind: "ended", ...foreign(main.value.name) };
    return;
  }
  const stopper = new AbortController();
  const progress = `loading ${language.value.name}`;
  check.value = { kind: "running", progress, blocks: [], stop: () => stopper.abort() };
  const [plan, pasted] = [planNow(), isPasted.value];
  let runner: Runner | undefined;
  try {
    runner = await runnerOf(language.value);
    const findings = await search(plan, pasted, runner, stopper.signal);
    memory = findings.memory ?? memory;
    check.value = { kind: "ended", ...findings };
  } catch (thrown) {
    const wasStopped = stopper.signal.aborted;
    check.value = wasStopped
      ? { kind: "ended", blocks: [STOPPED] }
      : { kind: "broken", problem: problemOf(thrown) };
  }
  runner?.rest();
}

async function search(
  plan: Plan,
  pasted: boolean,
  runner: Runner,
  stop: AbortSignal,
): Promise<Findings> {
  const typed = words.value.match(/\S+/g);
  await runner.warmUp(stop);
  const args = typed ?? (await argumentsFor(plan.files, runner, stop));

  const runs: Result[] = [];
  let lack: Obstacle | undefined;
  let problem: Problem | undefined;
  const obstacle = () => plan.files[0] && obstacleIn(runs, plan.files[0], pasted);

  /** Nothing, if the search is to end. */
  const run = async (job: Job): Promise<Run | undefined> => {
    show({ progress: job.progress });
    try {
      const result = await runJob(job, plan, args, runner, stop);
      const { outcome, stdout, stderr, elapsedMs } = result;
      if (outcome.kind === "unsupported") {
        lack = lacking(outcome.needs, stderr);
        return undefined;
      }
      runs.push(result);
      return { ending: outcome, stdout, stderr, elapsed: elapsedMs };
    } catch (thrown) {
      if (!stop.aborted) problem = problemOf(thrown);
      return undefined;
    }
  };
  const tellLead = (blocks: Block[]) => {
    if (!obstacle()) show({ blocks });
  };
  const host = proxy({ run, tellNews: into(news), tellLead });
  const report = await withEngine((engine) => engine.check(plan, memory, host));

  if (problem) throw problem;
  // A fault that was sure stays so, though the search for its cause was cut short.
  if (!lack || report.memory) return obstacle() ?? report;
  return { ...lack, blocks: [...lack.blocks, ...(runs.length > 0 ? report.blocks : [])] };
}

async function runJob(
  job: Job,
  plan: Plan,
  args: string[],
  runner: Runner,
  stop: AbortSignal,
): Promise<Result> {
  const changeOf = (name: string) => job.files.find((file) => file.name === name);
  const files = plan.files.map((file) => changeOf(file.name) ?? file);
  const result = await runner.run({ files, args, input: job.text, limitMs: job.limit }, stop);
  const stderr = plan.files.reduce(
    (text, file) => renumbered(text, file, changeOf(file.name) ?? file),
    result.stderr,
  );
  return { ...result, stderr };
}

function show(change: { progress: string } | { blocks: Block[] }): void {
  if (check.value?.kind === "running") check.value = { ...check.value, ...change };
}

function planNow(): Plan {
  const { name, text } = grid.value;
  return {
    seed: Math.floor(Math.random() * 2 ** 32),
    files: files.value,
    part: part.value === "any" ? undefined : part.value,
    side: Number(side.value) || undefined,
    timeout: 1000 * Number(seconds.value) || undefined,
    own: isSample.value ? undefined : { name, text, contraption: text },
  };
}
