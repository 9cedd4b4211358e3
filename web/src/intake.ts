// A file may be dropped, and a grid pasted, anywhere on the page.

import { signal } from "@preact/signals";
import { addFiles, dropped } from "./check/bring.ts";
import { subject } from "./explain/fields.ts";
import { loadMap } from "./explain/question.ts";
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
    const { dataTransfer, target } = event;
    const file = dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const isOnGrid = target instanceof Element && target.closest("[aria-label=Grid]");
    if (isOnGrid) loadGrid(file);
    else if (use.value === "test") addFiles(dropped(dataTransfer));
    else if (use.value === "explain" && subject.value === "map") loadMap(file);
    else loadGrid(file);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const pasted = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (pasted && !isField(target) && use.value !== "test") loadGrid(pasted);
  });
}
