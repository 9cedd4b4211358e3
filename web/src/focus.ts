// A button that vanishes when pressed would send the keyboard back to the top of the page.

/** Hands the focus to the nearest region that is still there. */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected || document.activeElement !== document.body) return;
    const region = path.find((each) => each.isConnected && each.matches("section, form, main"));
    region?.setAttribute("tabindex", "-1");
    region?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
