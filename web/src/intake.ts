// A file may be dropped, and a grid pasted, anywhere on the page.

import { signal } from "@preact/signals";
import { loadGrid } from "./grid/own.ts";
import { isField } from "./parts/bind.ts";
import { use } from "./route.ts";
import { loadSolver } from "./check/solver.ts";

export const isDragging = signal(false);

/** Where both are welcome, a grid is told from code by its name. */
const GRID_NAME = /^[^.]*$|\.(txt|in|input|dat)$/i;

export function acceptDropsAndPastes(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDragging.value = true;
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) isDragging.value = false;
  });
  const endDrag = () => {
    isDragging.value = false;
  };
  addEventListener("drop", endDrag, { capture: true });
  addEventListener("drop", (event) => {
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      if (use.value === "test" && !GRID_NAME.test(file.name)) loadSolver(file);
      else loadGrid(file);
    }
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const pasted = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (pasted && !isField(target) && use.value !== "test") loadGrid(pasted);
  });
}
