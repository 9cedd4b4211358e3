// A file may be dropped, and a grid pasted, anywhere on the page.

import { signal } from "@preact/signals";
import { addFiles } from "./check/solver.ts";
import { loadGrid } from "./grid/own.ts";
import { isField } from "./parts/bind.ts";
import { use } from "./route.ts";

export const isDragging = signal(false);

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
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files[0]) return;
    event.preventDefault();
    if (use.value === "test") addFiles(files);
    else loadGrid(files[0]);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const pasted = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (pasted && !isField(target) && use.value !== "test") loadGrid(pasted);
  });
}
