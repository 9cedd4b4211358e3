// Folded away until wanted: the keys, and the picture as text.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Session } from "../grid/session.ts";
import { Monospaced } from "../parts/monospaced.tsx";
import { KEYS } from "./stage/keys.ts";

/** Laying the text out on every frame would slow the picture down. */
const SETTLE_MS = 150;

export function Reference({ session }: { session: Session }) {
  const showsText = useSignal(false);
  return (
    <section class="reference" aria-label="Reference">
      <details>
        <summary>Keys</summary>
        <p class="quiet">Click the grid or tab to it, then:</p>
        <dl class="keys">
          {KEYS.map(({ help, commands }) => (
            <div key={help}>
              <dt>
                {Object.keys(commands).map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{help}</dd>
            </div>
          ))}
        </dl>
      </details>
      <details
        onToggle={({ currentTarget }) => {
          showsText.value = currentTarget.open;
        }}
      >
        <summary>The beams as text</summary>
        {showsText.value && <Diagram session={session} />}
      </details>
    </section>
  );
}

function Diagram({ session }: { session: Session }) {
  const text = useSignal("");
  const status = session.status.value;
  useEffect(() => {
    const timer = setTimeout(async () => {
      text.value = await session.diagram();
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [session, status]);
  return (
    <>
      <p class="quiet">
        Lit floor shows which way the light goes, or how many ways. Of a large grid, this is the
        part round the cursor.
      </p>
      <Monospaced label="The beams as text">{text.value}</Monospaced>
    </>
  );
}
