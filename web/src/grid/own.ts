// The user's own grid, or our sample until they bring one.

import { batch, computed, signal } from "@preact/signals";
import sample from "../../../samples/puzzle.txt?raw";
import { problemOf, type SourcedProblem } from "../engine/problem.ts";
import type { Action, Edit, Problem, Size } from "../engine/types.ts";
import { takeMap } from "../explain/fields.ts";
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

kept.onFollowed = restoreGrid;

export const grid = computed(() => kept.value ?? SAMPLE);
export const isSample = computed(() => grid.value.text === SAMPLE.text);
export const session = signal<Session>();
export const isLoading = signal(false);
export const loadProblem = signal<SourcedProblem>();
export const hidesAnswers = computed(() => settings.value?.hidesAnswers ?? false);

export function hideAnswers(hidesAnswers: boolean): void {
  settings.value = { hidesAnswers };
}

/** Opens what is kept, edits and all. If only the edits differ, the tool, start and zoom stay. */
export function restoreGrid(): Promise<boolean> {
  // An edit that is on its way was made on the tiles of before.
  if (session.value) session.value.onEdited = undefined;
  return inTurn(grid.value.name, async () => {
    const { text, edits } = grid.value;
    const actions = edits.flatMap(({ at, tile }): Action[] => [{ putCursor: at }, { edit: tile }]);
    if (session.value?.text === text) {
      await session.value.reopen(actions);
      session.value.onEdited = keepEdits;
    } else {
      show(await Session.open(text, isSample.value ? [...actions, "startAtBest"] : actions));
    }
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
  return inTurn(file === source ? file.name : "What you pasted", async () => {
    if (file.size > MOST_BYTES) throw TOO_LARGE;
    const text = await readText(file);
    const opened = await Session.open(text).catch((thrown) => {
      if (!(problemOf(thrown).isMap && use.value === "explain")) throw thrown;
      takeMap(text);
    });
    if (!opened || !mayReplace(text, opened.status.value.size)) {
      opened?.close();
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
function mayReplace(text: string, { rows, cols }: Size): boolean {
  const old = kept.value;
  if (!old || (old.edits.length === 0 && (old.text === text || isSample.value))) return true;
  const edits = old.edits.length > 0 ? ` and its ${counted(old.edits.length, "edit")}` : "";
  return confirm(`Replace “${old.name}”${edits} with the new grid, of ${rows} × ${cols}?`);
}

function keepEdits(edits: Edit[]): void {
  kept.value = { ...grid.value, edits };
}

function show(opened: Session): void {
  opened.onEdited = keepEdits;
  session.value?.close();
  session.value = opened;
}

let lastTurn = Promise.resolve(true);

/** Grids open one at a time, so the one that stays is the last that was sound. */
function inTurn(source: string, open: () => Promise<boolean>): Promise<boolean> {
  lastTurn = lastTurn.then(async () => {
    isLoading.value = true;
    loadProblem.value = undefined;
    const outcome = await open().catch(problemOf);
    if (typeof outcome === "object") loadProblem.value = { ...outcome, source };
    isLoading.value = false;
    return outcome === true;
  });
  return lastTurn;
}
