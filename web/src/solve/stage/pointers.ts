// The mouse, a pen and fingers on the stage: point, click, drag, pinch and scroll.

import { isFitted, panned, pick, type Vector, zoomed } from "../../grid/camera.ts";
import type { Session } from "../../grid/session.ts";

/** How far a click may wander, in CSS pixels, before it is a drag. */
const SLOP = 6;
/** The pixels of scrolling that double the zoom. A pinch on a trackpad comes as small scrolls. */
const WHEEL_DOUBLING = 300;
const PINCH_DOUBLING = 70;
const LINE_HEIGHT = 30;

export function followPointers(stage: HTMLElement, session: Session, signal: AbortSignal): void {
  const pressed = new Map<number, Vector>();
  /** A finger can't hover, so a press on the rim slides along it. */
  let gesture: "click" | "slide" | "drag" = "click";

  const placeOf = ({ clientX, clientY }: MouseEvent): Vector => {
    const { left, top } = stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const targetAt = (place: Vector) => session.camera.value && pick(session.camera.value, place);

  const isZoomed = () => session.camera.value && !isFitted(session.camera.value);

  const pointAt = (place?: Vector) => {
    const target = place && targetAt(place);
    const [old, point] = [session.pointer.value, target?.isRim ? target.point : undefined];
    if (old?.row !== point?.row || old?.col !== point?.col) session.pointer.value = point;
    stage.style.cursor = target ? "" : "default";
  };

  const drag = (from: Vector, to: Vector, other?: Vector) =>
    session.moveCamera((camera) => {
      if (!other) return panned(camera, { x: to.x - from.x, y: to.y - from.y });
      // Each event moves one finger, and the point between the two by half as much.
      const spread = distance(to, other) / Math.max(distance(from, other), 1);
      const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
      return panned(zoomed(camera, spread, middle), {
        x: (to.x - from.x) / 2,
        y: (to.y - from.y) / 2,
      });
    });

  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const place = placeOf(event);
    stage.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, place);
    session.usesKeyboard.value = false;
    if (pressed.size > 1) gesture = "drag";
    else gesture = targetAt(place)?.isRim ? "slide" : "click";
    pointAt(gesture === "slide" ? place : undefined);
  };

  const move = (event: PointerEvent) => {
    const [from, to] = [pressed.get(event.pointerId), placeOf(event)];
    if (!from || gesture === "slide") return pointAt(to);
    if (gesture === "click" && distance(from, to) < SLOP) return;
    gesture = "drag";
    const other = [...pressed.values()].find((place) => place !== from);
    drag(from, to, other);
    pressed.set(event.pointerId, to);
  };

  const release = (event: PointerEvent) => {
    const target = pressed.delete(event.pointerId) && targetAt(placeOf(event));
    if (target && gesture === "slide" && target.isRim) {
      session.act({ enterFrom: target.point });
    } else if (target && gesture === "click" && !target.isRim) {
      session.act({ putCursor: target.point });
      session.useTool();
    }
    pointAt(undefined);
  };

  const cancel = ({ pointerId }: PointerEvent) => {
    pressed.delete(pointerId);
    pointAt(undefined);
  };

  /** A swipe that the grid has no use for is left to scroll the page. */
  const claimSwipe = (event: TouchEvent) => {
    const isWanted = gesture === "slide" || pressed.size > 1 || isZoomed();
    if (isWanted && event.cancelable) event.preventDefault();
  };

  const scroll = (event: WheelEvent) => {
    if (event.deltaY > 0 && !event.ctrlKey && !isZoomed()) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT);
    const factor = 2 ** (-pixels / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING));
    session.moveCamera((camera) => zoomed(camera, factor, placeOf(event)));
    pointAt(placeOf(event));
  };

  stage.addEventListener("pointerdown", press, { signal });
  stage.addEventListener("pointermove", move, { signal });
  stage.addEventListener("pointerup", release, { signal });
  stage.addEventListener("pointercancel", cancel, { signal });
  stage.addEventListener("touchmove", claimSwipe, { signal, passive: false });
  stage.addEventListener("pointerleave", () => pointAt(undefined), { signal });
  stage.addEventListener("wheel", scroll, { signal, passive: false });
  signal.addEventListener("abort", () => pointAt(undefined));
}

function distance(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
