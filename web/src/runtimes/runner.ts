// Runs tasks one after another, each within its time limit, in the workers of any runtime.

import {
  EXHAUSTED,
  type Message,
  type Outcome,
  type Output,
  type Runtime,
  type Task,
} from "./protocol.ts";

export interface Result extends Output {
  outcome: Outcome;
  elapsedMs: number;
}

interface Ending {
  output: Output;
  outcome?: Outcome;
}

/** How long a reusable worker gets to end a task by itself, which saves starting another. */
const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Runner {
  readonly #runtime: Runtime;
  #idle: MessagePort | undefined;
  /** Whether the idle worker may have filled its memory, which it never gives back. */
  #isWorn = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Starts a worker if none is waiting. The time that this takes is no part of any run. */
  async warmUp(stop: AbortSignal): Promise<MessagePort> {
    stop.throwIfAborted();
    if (this.#idle) return this.#idle;
    const worker = await this.#runtime.spawn();
    await receive(worker, stop);
    this.#idle = worker;
    return worker;
  }

  /** Rejects once `stop` aborts. */
  async run(task: Task, stop: AbortSignal): Promise<Result> {
    const worker = await this.warmUp(stop);
    const files = task.files.map(this.#runtime.prepare);
    this.#idle = undefined;
    const started = performance.now();
    const { output, outcome } = await this.#watch(worker, { ...task, files }, stop);
    const elapsedMs = performance.now() - started;

    if (!outcome || (outcome.kind === "unsupported" && outcome.isFatal)) this.#runtime.close();
    else if (this.#runtime.isReusable) this.#idle = worker;
    else worker.close();
    const isExhausted = outcome?.kind === "unsupported" && EXHAUSTED.includes(outcome.needs);
    this.#isWorn ||= isExhausted || outcome?.kind === "timedOut";
    return { ...output, outcome: outcome ?? { kind: "timedOut" }, elapsedMs };
  }

  /** Ends every worker, except one that is as good as new and will save the next check a wait. */
  rest(): void {
    if (this.#idle && !this.#isWorn) return;
    this.#runtime.close();
    this.#idle = undefined;
    this.#isWorn = false;
  }

  /** There is no outcome if the worker stops answering. */
  async #watch(worker: MessagePort, task: Task, stop: AbortSignal): Promise<Ending> {
    const patience = task.limitMs + (this.#runtime.isReusable ? GRACE_MS : 0);
    const timeout = AbortSignal.timeout(Math.ceil(Math.min(patience, LONGEST_TIMER_MS)));
    const giveUp = AbortSignal.any([stop, timeout]);
    let output: Output = { stdout: "", stderr: "", madeUp: [] };
    worker.postMessage(task);
    try {
      for (;;) {
        const message = await receive(worker, giveUp);
        if (message.kind === "ended") return message;
        if (message.kind === "running") output = message.output;
      }
    } catch (error) {
      if (error !== timeout.reason) throw error;
      return { output };
    }
  }
}

function receive(worker: MessagePort, giveUp: AbortSignal): Promise<Message> {
  return new Promise((resolve, reject) => {
    giveUp.throwIfAborted();
    giveUp.onabort = () => reject(giveUp.reason);
    worker.onmessage = ({ data }: MessageEvent<Message>) =>
      data.kind === "broken" ? reject(data.problem) : resolve(data);
  });
}
