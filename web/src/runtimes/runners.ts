import { notLoaded } from "../engine/problem.ts";
import type { Language } from "./language.ts";
import type { Runtime } from "./protocol.ts";
import { Runner } from "./runner.ts";

const runners = new Map<string, Runner>();

/** Each is fetched only when it is first wanted. */
export async function runnerOf({ runtime }: Language): Promise<Runner> {
  try {
    const runner = runners.get(runtime) ?? new Runner(await runtimeOf(runtime));
    runners.set(runtime, runner);
    return runner;
  } catch {
    throw notLoaded(runtime);
  }
}

async function runtimeOf(name: Language["runtime"]): Promise<Runtime> {
  if (name === "Python") return (await import("./python/runtime.ts")).python();
  return (await import("./javascript/runtime.ts")).javascript();
}
