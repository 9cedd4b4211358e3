import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

/** A button that copies `text`, and says how that went. */
export function Copy({ text, children }: { text: string; children: ComponentChildren }) {
  const outcome = useSignal("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = "Copied.";
    } catch {
      outcome.value = "The browser would not copy it. Select it, and copy it by hand.";
    }
  };
  return (
    <>
      <button type="button" class="primary" onClick={copy}>
        {children}
      </button>
      <span class="quiet outcome" role="status">
        {outcome.value}
      </span>
    </>
  );
}
