import { notLoaded } from "../engine/problem.ts";
import { type Language, PYTHON } from "./language.ts";
import type { Runtime } from "./protocol.ts";
import { Runner } from "./runner.ts";

const runners = new Map<Language, Runner>();

/** Each is fetched only when it is first wanted. */
export async function runnerOf(language: Language): Promise<Runner> {
  try {
    const runner = runners.get(language) ?? new Runner(await runtimeOf(language));
    runners.set(language, runner);
    return runner;
  } catch {
    throw notLoaded(language.name);
  }
}

async function runtimeOf(language: Language): Promise<Runtime> {
  if (language === PYTHON) return (await import("./python/runtime.ts")).python();
  return (await import("./javascript/runtime.ts")).javascript();
}
