import { JAVASCRIPT, type Language, PYTHON } from "./language.ts";
import { Runner } from "./runner.ts";

/** Each is fetched only when it is first wanted. */
const RUNTIMES = new Map([
  [PYTHON, async () => (await import("./python/runtime.ts")).python()],
  [JAVASCRIPT, async () => (await import("./javascript/runtime.ts")).javascript()],
]);

const runners = new Map<Language, Runner>();

/** Nothing, for a language that the page can't run. */
export async function runnerOf(language: Language): Promise<Runner | undefined> {
  const load = RUNTIMES.get(language);
  if (load && !runners.has(language)) runners.set(language, new Runner(await load()));
  return runners.get(language);
}
