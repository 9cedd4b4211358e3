// The address's fragment says which of the page's uses is open, or else holds a link to a grid.

import { computed, signal } from "@preact/signals";

export const USES = ["solve", "explain", "test"] as const;
export type Use = (typeof USES)[number];

/** A new object at each visit, so that a link which is opened twice counts twice. */
const address = signal({ fragment: location.hash.slice(1) });
addEventListener("hashchange", () => {
  address.value = { fragment: location.hash.slice(1) };
});

const named = computed(() => USES.find((use) => use === (address.value.fragment || "solve")));

export const use = computed<Use>(() => named.value ?? "solve");
export const link = computed(() => (named.value ? undefined : address.value));
