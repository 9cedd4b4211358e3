// The Rust engine, in workers. It never runs on the main thread.

import { type Remote, wrap } from "comlink";
import wasmUrl from "../../wasm/pkg/lavabeam_wasm_bg.wasm?url";
import { notLoaded } from "./problem.ts";
import type { Api } from "./worker.ts";
import EngineWorker from "./worker.ts?worker&inline";

export type Engine = Remote<Api>;

let compiled: Promise<WebAssembly.Module> | undefined;

/** A host may not know the type of a .wasm file, which compiling from a stream insists on. */
async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
  } catch {
    compiled = undefined;
    throw notLoaded("the page's engine");
  }
}

/** An engine of its own, which lives until `end` aborts. After that its calls never return. */
export async function startEngine(end: AbortSignal): Promise<Engine> {
  compiled ??= compile();
  const module = await compiled;
  end.throwIfAborted();
  const worker = new EngineWorker();
  end.addEventListener("abort", () => worker.terminate());
  const engine = wrap<Api>(worker);
  await engine.start(module);
  return engine;
}

/** Does one job in an engine of its own, so that no other work waits for it. */
export async function withEngine<Result>(
  job: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const done = new AbortController();
  try {
    return await job(await startEngine(done.signal));
  } finally {
    done.abort();
  }
}
