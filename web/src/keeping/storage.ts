// What survives a reload. Each record is JSON under a key of its own, with a version. Every later
// release must read every earlier version: docs/page.md has the formats.

import { signal } from "@preact/signals";

const VERSION = 1;
const SWITCHED_OFF = "this browser's storage is switched off, so nothing will survive a reload";

export const records = signal<Pick<Kept<object>, "problem" | "isHeldBack" | "save" | "value">[]>(
  [],
);

export class Kept<Value extends object> {
  /** Why the record could not be read or saved. */
  readonly problem = signal<string>();
  /** Whether the value is unsaved because it would replace a record that this tab hasn't opened. */
  readonly isHeldBack = signal(false);
  /** Called when another tab has changed the value. */
  onFollowed: (() => void) | undefined;

  readonly #name: string;
  readonly #isSound: (fields: Partial<Value>) => boolean;
  readonly #value = signal<Value>();
  /** The record that this tab last opened or saved. */
  #known: string | null = null;
  #isUnsaved = false;

  constructor(name: string, isSound: (fields: Partial<Value>) => boolean) {
    this.#name = name;
    this.#isSound = isSound;
    this.#value.value = this.#read();
    records.value = [...records.value, this];
    // A tab that lagged behind would save its old value over the new.
    addEventListener("storage", ({ key }) => (key ?? this.#key) === this.#key && this.#follow());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#follow());
  }

  get value(): Value | undefined {
    return this.#value.value;
  }

  /** The value holds for this visit even if it can't be saved. */
  set value(value: Value | undefined) {
    this.#value.value = value;
    this.save(false);
  }

  save(mayReplaceUnseen: boolean): void {
    this.#isUnsaved = true;
    try {
      const stored = localStorage.getItem(this.#key);
      this.isHeldBack.value = !mayReplaceUnseen && stored !== null && stored !== this.#known;
      if (this.isHeldBack.value) {
        this.problem.value = `this tab's ${this.#name} is not saved, as that would replace the ${this.#name} that another tab or another version of this page saved`;
        return;
      }
      const json = this.value ? JSON.stringify({ version: VERSION, ...this.value }) : null;
      if (json) localStorage.setItem(this.#key, json);
      else localStorage.removeItem(this.#key);
      this.#known = json;
      this.#isUnsaved = false;
      this.problem.value = undefined;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.problem.value = isFull
        ? `this browser's storage is full, so your ${this.#name} won't survive a reload`
        : SWITCHED_OFF;
    }
  }

  get #key(): string {
    return `lavabeam.${this.#name}`;
  }

  #follow(): void {
    // This tab has the only copy.
    if (this.#isUnsaved) return;
    this.problem.value = undefined;
    this.#value.value = this.#read();
    this.onFollowed?.();
  }

  /** A record that can't be read is left where it is. */
  #read(): Value | undefined {
    const unopened = (fault: string) => `your saved ${this.#name} ${fault}, and was not opened`;
    try {
      const json = localStorage.getItem(this.#key);
      if (json === null) return undefined;
      const { version, ...fields } = JSON.parse(json);
      if (version === VERSION && this.#isSound(fields)) {
        this.#known = json;
        return fields;
      }
      const isNewer = version > VERSION;
      this.problem.value = unopened(
        isNewer ? "is from a newer version of this page" : "is damaged",
      );
    } catch (error) {
      this.problem.value = error instanceof DOMException ? SWITCHED_OFF : unopened("is damaged");
    }
    return undefined;
  }
}

export function forgetEverything(): void {
  for (const record of records.value) {
    record.value = undefined;
    record.save(true);
  }
}
