// The canvas with the beams.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../grid/session.ts";
import { catchUp, type Shot } from "../../grid/shot.ts";
import { display } from "../../parts/canvas.ts";
import { pressKey, pressShortcut } from "./keys.ts";
import { followPointers } from "./pointers.ts";

export function Stage({ session }: { session: Session }) {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    if (!stage.current || !canvas.current) return undefined;
    const mounted = new AbortController();
    showPictures(canvas.current, session, mounted.signal);
    followSize(stage.current, session, mounted.signal);
    followCursor(session, mounted.signal);
    followPointers(stage.current, session, mounted.signal);
    addEventListener("keydown", (event) => pressShortcut(session, event), {
      signal: mounted.signal,
    });
    return () => mounted.abort();
  }, [session]);

  return (
    <div
      ref={stage}
      class="stage"
      role="application"
      aria-label="The grid and its beams. Arrow keys move a cursor, and Enter uses the tool."
      aria-describedby="caption"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys.
      tabIndex={0}
      onFocus={({ currentTarget }) => {
        session.usesKeyboard.value = currentTarget.matches(":focus-visible");
      }}
      onKeyDown={(event) => pressKey(session, event)}
    >
      <canvas ref={canvas} />
    </div>
  );
}

/** While a picture is on its way the last one is moved and scaled, so the camera never waits. */
function showPictures(canvas: HTMLCanvasElement, session: Session, end: AbortSignal): void {
  let shown: Shot | undefined;
  const align = (shot?: Shot) => {
    if (shown && shot) canvas.style.transform = catchUp(shown, shot);
  };
  session.onPicture = (picture, shot) => {
    shown = shot;
    display(canvas, picture, shot.density);
    align(session.camera.shot.value);
  };
  end.addEventListener("abort", session.camera.shot.subscribe(align));
  end.addEventListener("abort", () => {
    session.onPicture = undefined;
  });
}

function followSize(element: HTMLElement, session: Session, signal: AbortSignal): void {
  const measure = () => session.camera.resize(element.clientWidth, element.clientHeight);
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  // Zooming the page changes the density even where the stage keeps its size.
  addEventListener("resize", measure, { signal });
}

/** Keeps the cursor in view when it moves. */
function followCursor(session: Session, end: AbortSignal): void {
  let { cursor: last } = session.status.peek();
  const unsubscribe = session.status.subscribe(({ cursor }) => {
    const hasMoved = cursor.row !== last.row || cursor.col !== last.col;
    last = cursor;
    if (hasMoved) session.camera.reveal(cursor);
  });
  end.addEventListener("abort", unsubscribe);
}
