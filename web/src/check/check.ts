// A check of the user's solver. The engine's search asks for runs, and this side makes them.

import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import { withEngine } from "../engine/engine.ts";
import { problemOf } from "../engine/problem.ts";
import type { Block, Checked, Job, Part, Plan, Problem, Ran, Remembered } from "../engine/types.ts";
import { grid, isSample } from "../grid/own.ts";
import { into } from "../parts/bind.ts";
import { nearestFirst } from "../runtimes/paths.ts";
import { EXHAUSTED, type TextFile } from "../runtimes/protocol.ts";
import type { Result, Runner } from "../runtimes/runner.ts";
import { runnerOf } from "../runtimes/runners.ts";
import { advised, nothingToRun } from "./advice.ts";
import { argumentsFor } from "./arguments.ts";
import { files, language, main } from "./solver.ts";
import { renumbered } from "./traceback.ts";

export interface Findings extends Partial<Checked> {
  blocks: Block[];
  isHint?: boolean;
}

export type Check =
  | { kind: "running"; progress: string; blocks: Block[]; stop(): void }
  | ({ kind: "ended" } & Findings)
  | { kind: "broken"; problem: Problem };

const STOPPED: Block = { kind: "verdict", content: ["neutral", "Stopped before the first run."] };

const LARGEST_SIDE = 300;
const MOST_SECONDS = 3600;
/** In characters. On a grid this small, only a solver that never ends runs out of stack or memory. */
const SMALL_GRID = 400;

export const check = signal<Check>();
/** How the solver did on the grid that failed last time. */
export const news = signal<Block>();

export const part = signal<Part | "any">("any");
/** For a solver that takes only one size. */
export const side = signal("");
/** For a small grid, in place of a limit that adapts to the solver. */
export const seconds = signal("");
export const words = signal("");
export const isHint = signal(false);

/** All that a verdict is about. */
const subject = computed(() =>
  JSON.stringify([files.value, grid.value.text, part.value, side.value, words.value]),
);
const tested = signal("");
export const isOutdated = computed(() => tested.value !== subject.value);

/** What the last verdict found out, such as the grid to try first, and how the solver was run then. */
let last: { command: string; memory: Remembered } | undefined;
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
  tested.value = subject.value;
  news.value = undefined;
  if (!language.value || !main.value.text.trim()) {
    check.value = { kind: "ended", ...nothingToRun(files.value) };
    return;
  }
  const stopper = new AbortController();
  const progress = `loading ${language.value.name}`;
  check.value = { kind: "running", progress, blocks: [], stop: () => stopper.abort() };
  const command = JSON.stringify([main.value.name, part.value, side.value, words.value]);
  const memory = last?.command === command ? last.memory : undefined;
  let runner: Runner | undefined;
  try {
    const plan = planNow();
    runner = await runnerOf(language.value);
    const findings = await search(plan, memory, runner, stopper.signal);
    if (findings.memory) last = { command, memory: findings.memory };
    check.value = { kind: "ended", ...findings, isHint: plan.is_hint };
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
  memory: Remembered | undefined,
  runner: Runner,
  stop: AbortSignal,
): Promise<Findings> {
  const { files = [] } = plan;
  const typed = words.value.match(/\S+/g);
  await runner.warmUp(stop);
  const args = typed ?? (await argumentsFor(files, runner, stop));
  const results: Result[] = [];
  let problem: Problem | undefined;

  /** Nothing, if the search is to end. */
  const run = async (job: Job): Promise<Ran | undefined> => {
    show({ progress: job.progress });
    try {
      const result = await runJob(job, files, args, runner, stop);
      results.push(result);
      return forEngine(result, job);
    } catch (thrown) {
      if (!stop.aborted) problem = problemOf(thrown);
      return undefined;
    }
  };
  const tellLead = (blocks: Block[]) => show({ blocks });
  const host = proxy({ run, tellNews: into(news), tellLead });
  const report = await withEngine((engine) => engine.check(plan, memory, host));
  if (problem) throw problem;
  return report.memory || stop.aborted ? report : advised(report, results, files, args);
}

async function runJob(
  job: Job,
  originals: TextFile[],
  args: string[],
  runner: Runner,
  stop: AbortSignal,
): Promise<Result> {
  const asRun = (file: TextFile) => job.files.find(({ name }) => name === file.name) ?? file;
  const task = { files: originals.map(asRun), args, input: job.text, limitMs: job.limit };
  const result = await runner.run(task, stop);
  const stderr = originals.reduce(
    (text, file) => renumbered(text, file, asRun(file)),
    result.stderr,
  );
  return { ...result, stderr };
}

function forEngine({ outcome, stdout, stderr, elapsedMs: elapsed }: Result, { text }: Job): Ran {
  const output = { stdout, stderr, elapsed };
  if (outcome.kind !== "unsupported") return { run: { ...output, ending: outcome } };
  const isOwnFault = EXHAUSTED.includes(outcome.needs) && text.length <= SMALL_GRID;
  const run = { ...output, ending: { kind: "failed", how: "an error" } } as const;
  return { run, needs: isOwnFault ? undefined : outcome.needs };
}

function show(change: { progress: string } | { blocks: Block[] }): void {
  if (check.value?.kind === "running") check.value = { ...check.value, ...change };
}

function planNow(): Plan {
  const { name, text } = grid.value;
  const isSide = (side: number) => Number.isInteger(side) && side <= LARGEST_SIDE;
  const limit = option(
    seconds.value,
    (limit) => limit <= MOST_SECONDS,
    `the seconds must be a number above 0, and up to ${MOST_SECONDS}`,
  );
  return {
    seed: Math.floor(Math.random() * 2 ** 32),
    files: nearestFirst(files.value),
    is_hint: isHint.value,
    part: part.value === "any" ? undefined : part.value,
    side: option(side.value, isSide, `the side must be a whole number from 1 to ${LARGEST_SIDE}`),
    timeout: limit && 1000 * limit,
    own: isSample.value ? undefined : { name, text, contraption: text },
  };
}

/** The positive number in a field, unless that is empty. */
function option(text: string, isInRange: (value: number) => boolean, rule: string) {
  if (!text.trim()) return undefined;
  if (Number(text) > 0 && isInRange(Number(text))) return Number(text);
  throw { reason: `${rule}, not “${text}”`, hint: "put it right under Options" };
}
