import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Notice } from "../parts/notice.tsx";

export function ShareDialog({ address, onClose }: { address: string; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const outcome = useSignal("");
  useEffect(() => dialog.current?.showModal(), []);

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(address);
      outcome.value = "Copied.";
    } catch {
      outcome.value = "The browser would not copy it. Select it, and copy it by hand.";
    }
  };
  return (
    <dialog ref={dialog} class="card" aria-labelledby="share-title" onClose={onClose}>
      <h2 id="share-title">Share a link</h2>
      <p>The link holds the whole grid and the start. It never holds your code.</p>
      <Notice>
        <strong>Please don't share a real puzzle input.</strong> Its author asks that they stay
        private.
      </Notice>
      <input
        aria-label="Link"
        readOnly
        value={address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <button type="button" class="primary" onClick={copy}>
          Copy
        </button>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
        <span class="quiet" role="status">
          {outcome.value}
        </span>
      </div>
    </dialog>
  );
}
