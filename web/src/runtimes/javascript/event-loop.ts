// A Node program ends when it has nothing left to wait for. A worker never does, so we keep count.

type Callback = (...args: unknown[]) => void;

const { setTimeout, setInterval, clearTimeout } = self as Window;
const waiting = new Set<number>();

function cancel(timer: number): void {
  waiting.delete(timer);
  clearTimeout(timer);
}

function later(callback: Callback, delay = 0, ...args: unknown[]): number {
  const timer = setTimeout(() => {
    waiting.delete(timer);
    callback(...args);
  }, delay);
  waiting.add(timer);
  return timer;
}

export const timers = {
  setTimeout: later,
  setImmediate: (callback: Callback, ...args: unknown[]) => later(callback, 0, ...args),
  setInterval(callback: Callback, delay = 0, ...args: unknown[]): number {
    const timer = setInterval(callback, delay, ...args);
    waiting.add(timer);
    return timer;
  },
  clearTimeout: cancel,
  clearImmediate: cancel,
  clearInterval: cancel,
};

export async function untilIdle(): Promise<void> {
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  do await turn();
  while (waiting.size > 0);
  // A rejection that nobody handled is reported a turn later.
  await turn();
}
