// `readline` and `readline/promises`, for input that is piped. Neither has a port for browsers.

import EventEmitter from "node:events";
import type { Readable, Writable } from "node:stream";
import { ASKS_FOR_FILE, GRID_FILE } from "../../protocol.ts";

type Answer = (line: string) => void;

export class Interface extends EventEmitter {
  readonly #lines: Promise<string[]>;
  readonly #output: Writable | undefined;
  readonly #questions: Answer[] = [];
  #isClosed = false;

  constructor(input: Readable, output?: Writable) {
    super();
    this.#output = output;
    this.#lines = input.toArray().then((chunks) =>
      chunks
        .join("")
        .replace(/\r?\n$/, "")
        .split(/\r?\n/),
    );
    // After a turn, as a read would be, by when the solver has asked its first question.
    setTimeout(() => this.#deliver());
  }

  question(prompt: string, answer?: Answer): Promise<string> {
    this.#output?.write(prompt);
    return new Promise((resolve) => {
      const reply = answer ?? resolve;
      if (ASKS_FOR_FILE.test(prompt)) queueMicrotask(() => reply(GRID_FILE));
      else this.#questions.push(reply);
    });
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  // Piped input is all there at once, and nobody sees a prompt.
  prompt(): void {}
  setPrompt(): void {}
  write(): void {}
  getPrompt = () => "> ";
  pause = () => this;
  resume = () => this;

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* await this.#lines;
  }

  async #deliver(): Promise<void> {
    for (const line of await this.#lines) {
      const answer = this.#questions.shift();
      if (answer) answer(line);
      else this.emit("line", line);
    }
    this.close();
  }
}

export function createInterface(
  from: Readable | { input: Readable; output?: Writable },
  output?: Writable,
): Interface {
  return "input" in from ? new Interface(from.input, from.output) : new Interface(from, output);
}

export function clearLine(): void {}
export function cursorTo(): void {}
export function moveCursor(): void {}
