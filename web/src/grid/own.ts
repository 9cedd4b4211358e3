// The user's own grid, or our sample until they bring one.

import { batch, computed, signal } from "@preact/signals";
import sample from "../../../samples/puzzle.txt?raw";
import { problemOf } from "../engine/problem.ts";
import type { Action, Edit, Problem } from "../engine/types.ts";
import { Kept } from "../keeping/storage.ts";
import { readText } from "../parts/files.ts";
import { counted } from "../parts/words.ts";
import { link, use } from "../route.ts";
import { Session } from "./session.ts";

export interface Grid {
  name: string;
  /** Exactly as it was given. Edits are kept apart, as a solver's answer is for the original. */
  text: string;
  edits: Edit[];
}

const SAMPLE: Grid = { name: "Our sample", text: sample, edits: [] };
const MOST_BYTES = 64 * 2 ** 20;
const TOO_LARGE: Problem = {
  reason: "the page takes files of up to 64 MiB",
  hint: "the lavabeam command takes far larger ones. “Test my code” says how to get it",
};

const kept = new Kept<Grid>(
  "grid",
  ({ name, text, edits }) =>
    typeof name === "string" &&
    typeof text === "string" &&
    Array.isArray(edits) &&
    edits.every((edit) => edit?.at && edit.tile),
);
const settings = new Kept<{ hidesAnswers: boolean }>("settings", () => true);

kept.onFollowed = () => {
  // Its edits are to a grid that is gone.
  if (session.value) session.value.onEdited = undefined;
  restoreGrid();
};

export const grid = computed(() => kept.value ?? SAMPLE);
export const isSample = computed(() => grid.value.text === SAMPLE.text);
export const session = signal<Session>();
export const isLoading = signal(false);
export const loadProblem = signal<Problem & { source: string }>();
export const hidesAnswers = computed(() => settings.value?.hidesAnswers ?? false);

export function hideAnswers(hidesAnswers: boolean): void {
  settings.value = { hidesAnswers };
}

/** Opens what is kept, edits and all. */
export function restoreGrid(): Promise<boolean> {
  return inTurn(grid.value.name, async () => {
    const { text, edits } = grid.value;
    const actions = edits.flatMap(({ at, tile }): Action[] => [{ putCursor: at }, { edit: tile }]);
    if (isSample.value) actions.push("startAtBest");
    show(await Session.open(text, actions));
    return true;
  });
}

export function revertEdits(): void {
  kept.value = { ...grid.value, edits: [] };
  restoreGrid();
}

/** Takes a file or pasted text, and says whether it is now the grid. If not, the old grid stays. */
export function loadGrid(source: File | string): Promise<boolean> {
  const file = typeof source === "string" ? new File([source], "Pasted grid") : source;
  const isForDebugging = use.value !== "solve";
  // Whatever comes of it is shown with the user's own grid, and not with a link's.
  if (link.value) location.hash = "solve";
  return inTurn(file.name, async () => {
    if (file.size > MOST_BYTES) throw TOO_LARGE;
    const text = await readText(file);
    const opened = await Session.open(text);
    if (!mayReplace(text, file.name)) {
      opened.close();
      return false;
    }
    batch(() => {
      if (isForDebugging) hideAnswers(true);
      kept.value = { name: file.name, text, edits: [] };
      show(opened);
    });
    return true;
  });
}

/** A paste or a drop is easily made by accident. */
function mayReplace(text: string, name: string): boolean {
  const old = kept.value;
  if (!old || (old.edits.length === 0 && (old.text === text || isSample.value))) return true;
  const edits = old.edits.length > 0 ? ` and its ${counted(old.edits.length, "edit")}` : "";
  return confirm(`Replace “${old.name}”${edits} with “${name}”?`);
}

function show(opened: Session): void {
  opened.onEdited = (edits) => {
    kept.value = { ...grid.value, edits };
  };
  session.value?.close();
  session.value = opened;
}

let lastTurn = Promise.resolve(true);

/** Grids open one at a time, so the one that stays is the last that was sound. */
function inTurn(source: string, open: () => Promise<boolean>): Promise<boolean> {
  lastTurn = lastTurn.then(async () => {
    isLoading.value = true;
    const outcome = await open().catch(problemOf);
    loadProblem.value = typeof outcome === "object" ? { ...outcome, source } : undefined;
    isLoading.value = false;
    return outcome === true;
  });
  return lastTurn;
}
