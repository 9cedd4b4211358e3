import type { Signal } from "@preact/signals";

/** The props that tie a text field to a signal, and keep a phone from correcting what is typed. */
export function bound(text: Signal<string>) {
  return {
    value: text.value,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      text.value = currentTarget.value;
    },
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
  } as const;
}

export function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && target.matches(":read-write");
}

/** A handler that puts what it is given in a signal. */
export function into<Value>(signal: Signal<Value>): (value: Value) => void {
  return (value) => {
    signal.value = value;
  };
}
