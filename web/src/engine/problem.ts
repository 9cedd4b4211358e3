import type { Problem } from "./types.ts";

/** `source` names what the problem is in. */
export type SourcedProblem = Problem & { source?: string };

/** For a part of the page that is fetched when it is wanted. */
export function notLoaded(part: string): Problem {
  return {
    reason: `${part} could not be loaded`,
    hint: "check your connection, and reload the page",
  };
}

/** Whatever was thrown, in the form that the page shows. */
export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof Object && "reason" in thrown) return thrown as Problem;
  return { reason: thrown instanceof Error ? thrown.message : String(thrown) };
}
