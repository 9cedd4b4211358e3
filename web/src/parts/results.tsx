// The side of a debugging screen where the result appears, and what stands there until it does.

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Parent {
  children: ComponentChildren;
}

export function Results({ label, children }: Parent & { label: string }) {
  return (
    <section class="card results" aria-label={label} aria-live="polite">
      {children}
    </section>
  );
}

export function Steps({ icon, title, children }: Parent & { icon: IconName; title: string }) {
  return (
    <div class="placeholder">
      <Icon name={icon} />
      <h2>{title}</h2>
      <ol>{children}</ol>
    </div>
  );
}

export function Working({ isAlone = true, children }: Parent & { isAlone?: boolean }) {
  return (
    <div ref={isAlone ? bringIntoView : null} class="placeholder working">
      <div class="pulse" />
      {children}
    </div>
  );
}

/** For an element's `ref`. On a narrow screen, a result appears below the form and out of sight. */
export function bringIntoView(element: Element | null): void {
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
}
