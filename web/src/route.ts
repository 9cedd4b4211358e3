// The address's fragment says which of the page's uses is open, or else holds a link to a grid.

import { computed, signal } from "@preact/signals";

export const USES = ["solve", "explain", "test"] as const;
export type Use = (typeof USES)[number];

const fragment = signal(location.hash.slice(1));
addEventListener("hashchange", () => {
  fragment.value = location.hash.slice(1);
});

const named = computed(() => USES.find((use) => use === (fragment.value || "solve")));

export const use = computed<Use>(() => named.value ?? "solve");
export const link = computed(() => (named.value ? undefined : fragment.value));
