// A run's output, kept within bounds inside the worker, so that a flood never reaches the page.

import type { Message, Outcome, Output, Stream } from "./protocol.ts";

/** The characters kept from each end of a stream. */
const KEPT = 32 * 1024;

/** A solver that hangs can't report, so its first writes go at once, and later ones at times. */
const PROMPT_REPORTS = 8;
const REPORT_EVERY_MS = 250;

class Excerpt {
  #head = "";
  #tail = "";
  #length = 0;

  write(text: string): void {
    const room = KEPT - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room).slice(-KEPT);
    this.#length += text.length;
    if (this.#tail.length > 2 * KEPT) this.#tail = this.#tail.slice(-KEPT);
  }

  toString(): string {
    if (this.#length === this.#head.length + this.#tail.length) return this.#head + this.#tail;
    // Whole lines only: half of a number would read as another number.
    const head = this.#head.slice(0, this.#head.lastIndexOf("\n") + 1 || undefined);
    const tail = this.#tail.slice(this.#tail.slice(0, -1).indexOf("\n") + 1);
    return `${head}…\n${tail}`;
  }
}

export class Recorder {
  readonly #port: MessagePort;
  readonly #streams = { stdout: new Excerpt(), stderr: new Excerpt() };
  readonly #madeUp = new Set<string>();
  #reports = 0;
  #reportedAt = 0;
  #hasEnded = false;

  constructor(port: MessagePort) {
    this.#port = port;
  }

  write(stream: Stream, text: string): void {
    this.#streams[stream].write(text);
    this.#reportIfDue();
  }

  noteMadeUp(file: string): void {
    this.#madeUp.add(file);
    this.#reportIfDue();
  }

  /** Only the first ending counts. */
  end(outcome: Outcome): void {
    this.#report({ kind: "ended", output: this.#output(), outcome });
    this.#hasEnded = true;
  }

  #output(): Output {
    const { stdout, stderr } = this.#streams;
    return { stdout: String(stdout), stderr: String(stderr), madeUp: [...this.#madeUp] };
  }

  #reportIfDue(): void {
    if (this.#reports < PROMPT_REPORTS || performance.now() > this.#reportedAt + REPORT_EVERY_MS) {
      this.#report({ kind: "running", output: this.#output() });
    }
  }

  #report(message: Message): void {
    if (this.#hasEnded) return;
    this.#port.postMessage(message);
    this.#reports += 1;
    this.#reportedAt = performance.now();
  }
}
