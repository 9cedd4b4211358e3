// What the user says about their result. It outlasts a visit to the explorer.

import { signal } from "@preact/signals";
import type { Part } from "../engine/types.ts";

export const subject = signal<"number" | "map">("number");
export const part = signal<Part>("1");
export const number = signal("");
export const map = signal("");
export const start = signal("0,0,right");

export function takeMap(text: string): void {
  subject.value = "map";
  map.value = text;
}
