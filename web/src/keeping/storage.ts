// What survives a reload. Each record is JSON under a key of its own, with a version. Every later
// release must read every earlier version: docs/page.md has the formats.

import { signal } from "@preact/signals";
import type { Problem } from "../engine/types.ts";

const VERSION = 1;

export const storageProblem = signal<Problem>();

const everything: Kept<object>[] = [];

export class Kept<Value extends object> {
  readonly #name: string;
  readonly #value = signal<Value>();
  /** The last problem with this record, which a save that works takes off the screen. */
  #problem: Problem | undefined;

  constructor(name: string, isSound: (fields: Partial<Value>) => boolean) {
    this.#name = name;
    this.#value.value = this.#read(isSound);
    everything.push(this);
  }

  get value(): Value | undefined {
    return this.#value.value;
  }

  /** The value holds for this visit even if it can't be saved. */
  set value(value: Value | undefined) {
    this.#value.value = value;
    try {
      if (value) localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, ...value }));
      else localStorage.removeItem(this.#key);
      if (storageProblem.peek() === this.#problem) storageProblem.value = undefined;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const state = isFull ? "full" : "switched off";
      if (value)
        this.#report(
          `this browser's storage is ${state}, so your ${this.#name} won't survive a reload`,
        );
    }
  }

  get #key(): string {
    return `lavabeam.${this.#name}`;
  }

  /** A record that can't be read is left where it is. */
  #read(isSound: (fields: Partial<Value>) => boolean): Value | undefined {
    try {
      const json = localStorage.getItem(this.#key);
      if (json === null) return undefined;
      const { version, ...fields } = JSON.parse(json);
      if (version === VERSION && isSound(fields)) return fields;
      const fault = version > VERSION ? "is from a newer version of this page" : "is damaged";
      this.#report(`your saved ${this.#name} ${fault}, and was not opened`);
    } catch (error) {
      this.#report(
        error instanceof DOMException
          ? "this browser's storage is switched off, so nothing will survive a reload"
          : `your saved ${this.#name} is damaged, and was not opened`,
      );
    }
    return undefined;
  }

  #report(reason: string): void {
    this.#problem = { reason };
    storageProblem.value = this.#problem;
  }
}

export function forgetEverything(): void {
  for (const record of everything) record.value = undefined;
}
