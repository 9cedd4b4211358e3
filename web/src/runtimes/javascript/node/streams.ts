// Buffers, events, and streams that deliver one text.

import { later } from "../event-loop.ts";

type Listener = (...args: unknown[]) => void;

export class Buffer extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(this);
  }
}

/** As in Node, the text itself if an encoding is asked for, and otherwise its bytes. */
export function encoded(text: string, options?: unknown): string | Buffer {
  const encoding = options instanceof Object ? Reflect.get(options, "encoding") : options;
  return encoding ? text : new Buffer(new TextEncoder().encode(text));
}

export class EventEmitter {
  #listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];

  on(event: string, listener: Listener, isOnce = false): this {
    this.#listeners.push({ event, listener, isOnce });
    return this;
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  emit(event: string, ...args: unknown[]): void {
    const due = this.#listeners.filter((entry) => entry.event === event);
    this.#listeners = this.#listeners.filter((entry) => !(entry.isOnce && due.includes(entry)));
    for (const { listener } of due) listener.apply(this, args);
  }
}

export function once(emitter: EventEmitter, event: string): Promise<unknown[]> {
  return new Promise((resolve) => emitter.once(event, (...args) => resolve(args)));
}

export class Readable extends EventEmitter {
  readonly text: string;
  readonly fd = 0;
  #options: unknown;
  #isRead = false;
  #isFlowing = false;

  constructor(text: string, options?: unknown) {
    super();
    this.text = text;
    this.#options = options;
  }

  override on(event: string, listener: Listener, isOnce = false): this {
    if (!this.#isFlowing) later(() => this.#flow());
    this.#isFlowing = true;
    return super.on(event, listener, isOnce);
  }

  setEncoding(encoding: string): this {
    this.#options = encoding;
    return this;
  }

  read(): string | Buffer | null {
    if (this.#isRead) return null;
    this.#isRead = true;
    return encoded(this.text, this.#options);
  }

  resume(): this {
    return this;
  }

  close(): void {}

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Buffer> {
    yield encoded(this.text, this.#options);
  }

  #flow(): void {
    this.emit("readable");
    const chunk = this.read();
    if (chunk) this.emit("data", chunk);
    this.emit("end");
    this.emit("close");
  }
}

/** What `readline.createInterface` gives. */
export class Lines extends EventEmitter {
  readonly #lines: string[];

  constructor(text: string) {
    super();
    this.#lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
    later(() => {
      for (const line of this.#lines) this.emit("line", line);
      this.emit("close");
    });
  }

  close(): void {}

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.#lines;
  }
}
