import type { Problem } from "./types.ts";

/** Whatever was thrown, in the form that the page shows. */
export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof Object && "reason" in thrown) return thrown as Problem;
  return { reason: thrown instanceof Error ? thrown.message : String(thrown) };
}
