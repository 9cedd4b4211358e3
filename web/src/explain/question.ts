// The answer to the user's question. It outlasts a visit to the explorer.

import { computed, effect, signal } from "@preact/signals";
import { type Engine, withEngine } from "../engine/engine.ts";
import { problemOf } from "../engine/problem.ts";
import type { Block, Problem } from "../engine/types.ts";
import { grid } from "../grid/own.ts";
import { readText } from "../parts/files.ts";
import { map, number, part, start, subject, takeMap } from "./fields.ts";

type Ask = (engine: Engine, grid: string, reveal: boolean) => Promise<Block[]>;

export type Answer =
  | { kind: "thinking" }
  | { kind: "refused"; problem: Problem }
  | { kind: "explained"; blocks: Block[]; reveal?: () => void };

export const answer = signal<Answer>();

// An answer is about one grid.
const text = computed(() => grid.value.text);
effect(() => {
  if (text.value) answer.value = undefined;
});

const question = computed(() =>
  JSON.stringify([subject, part, number, map, start].map((field) => field.value)),
);
const asked = signal("");
export const isOutdated = computed(() => asked.value !== question.value);

export function loadMap(file: File): void {
  readText(file).then(takeMap, (thrown) => {
    answer.value = { kind: "refused", problem: problemOf(thrown) };
    asked.value = question.value;
  });
}

export function explain(): void {
  asked.value = question.value;
  // Read now, so that revealing the answer is about the same question though the fields change.
  const [forPart, got, from, lit] = [part.value, number.value, start.value, map.value];
  seek(
    subject.value === "number"
      ? (engine, grid, reveal) => engine.explainNumber(grid, forPart, got, reveal)
      : (engine, grid, reveal) => engine.explainMap(grid, from, lit, reveal),
  );
}

async function seek(ask: Ask, isRevealed = false): Promise<void> {
  const waiting: Answer = { kind: "thinking" };
  answer.value = waiting;
  const reveal = isRevealed ? undefined : () => seek(ask, true);
  const found = await withEngine((engine) => ask(engine, text.value, isRevealed)).then(
    (blocks): Answer => ({ kind: "explained", blocks, reveal }),
    (thrown): Answer => ({ kind: "refused", problem: problemOf(thrown) }),
  );
  if (answer.value === waiting) answer.value = found;
}
