import { useEffect, useRef } from "preact/hooks";
import { Copy } from "../parts/copy.tsx";
import { Notice } from "../parts/notice.tsx";

export function ShareDialog({ address, onClose }: { address: string; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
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
        <Copy text={address}>Copy</Copy>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
    </dialog>
  );
}
