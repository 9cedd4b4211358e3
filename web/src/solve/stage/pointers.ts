// The mouse, a pen and fingers on the stage. Pointing and clicking are here, and the camera gets
// the gestures that move it.

import { pointer } from "d3-selection";
import type { Session } from "../../grid/session.ts";
import { pick, type Target } from "../../grid/shot.ts";

export function followPointers(stage: HTMLElement, session: Session, signal: AbortSignal): void {
  const { camera } = session;
  /** A finger can't hover, so a press on the rim slides along it. */
  let isSliding = false;

  const targetOf = (event: MouseEvent) =>
    camera.shot.value && pick(camera.shot.value, pointer(event, stage));

  const pointAt = (target?: Target) => {
    const [old, point] = [session.pointer.value, target?.isRim ? target.point : undefined];
    if (old?.row !== point?.row || old?.col !== point?.col) session.pointer.value = point;
    stage.style.cursor = target ? "" : "default";
  };
  const hover = (event: MouseEvent) => {
    const isDragging = event.buttons !== 0 && !isSliding;
    pointAt(isDragging ? undefined : targetOf(event));
  };

  const press = (event: PointerEvent) => {
    session.usesKeyboard.value = false;
    isSliding = event.isPrimary && event.button === 0 && Boolean(targetOf(event)?.isRim);
    hover(event);
  };

  const release = (event: PointerEvent) => {
    const target = targetOf(event);
    if (isSliding && target?.isRim) session.act({ enterFrom: target.point });
    pointAt(undefined);
  };

  /** A drag or a pinch ends without a click. */
  const click = (event: MouseEvent) => {
    const target = targetOf(event);
    if (isSliding || !target || target.isRim) return;
    session.act({ putCursor: target.point });
    session.useTool();
  };

  // A swipe or a scroll that the grid has no use for is left to scroll the page.
  camera.attach(stage, (event) => {
    if (event.type === "wheel") return true;
    if ("touches" in event) return !isSliding && (event.touches.length > 1 || camera.isZoomedIn);
    return !isSliding && event.button === 0;
  });
  const keepPageStill = (event: Event) => event.cancelable && event.preventDefault();
  const options = { signal, passive: false };
  stage.addEventListener("touchmove", (event) => isSliding && keepPageStill(event), options);
  // The camera ignores a scroll once it can zoom no further.
  stage.addEventListener(
    "wheel",
    (event) => (camera.isZoomedIn || event.ctrlKey) && keepPageStill(event),
    options,
  );

  stage.addEventListener("pointerdown", press, options);
  stage.addEventListener("pointermove", hover, options);
  stage.addEventListener("pointerup", release, options);
  stage.addEventListener("pointerleave", () => pointAt(undefined), options);
  stage.addEventListener("click", click, options);
  signal.addEventListener("abort", () => pointAt(undefined));
}
