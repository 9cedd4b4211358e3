// A grid from a link. It is open beside the user's own, and lives in the address and not in storage.

import { effect, signal } from "@preact/signals";
import { problemOf } from "../engine/problem.ts";
import type { Problem } from "../engine/types.ts";
import { readLink, writeLink } from "../keeping/link.ts";
import { link } from "../route.ts";
import { Session } from "./session.ts";

export const visit = signal<Session>();
export const isVisitEdited = signal(false);
export const visitProblem = signal<Problem>();

export function followLinks(): void {
  effect(() => {
    visit.peek()?.close();
    visit.value = undefined;
    visitProblem.value = undefined;
    isVisitEdited.value = false;
    if (link.value) follow(link.value);
  });
}

export async function linkTo(session: Session): Promise<string> {
  const { start } = session.status.value;
  return new URL(`#${await writeLink({ grid: await session.grid(), start })}`, location.href).href;
}

async function follow(wanted: { fragment: string }): Promise<void> {
  const opened = await open(wanted.fragment).catch(problemOf);
  const isWanted = link.value === wanted;
  if (!(opened instanceof Session)) {
    if (isWanted) visitProblem.value = opened;
  } else if (isWanted) {
    opened.onEdited = (edits) => {
      isVisitEdited.value = edits.length > 0;
      keepInAddress(opened);
    };
    visit.value = opened;
  } else {
    opened.close();
  }
}

async function open(fragment: string): Promise<Session> {
  const { grid, start } = await readLink(fragment);
  return Session.open(await grid.text(), [{ startAt: start }]).catch((thrown) => {
    throw { reason: "this link can't be opened", hint: problemOf(thrown).reason };
  });
}

async function keepInAddress(session: Session): Promise<void> {
  try {
    const address = await linkTo(session);
    if (visit.value === session) history.replaceState(null, "", address);
  } catch {
    session.refusal.value = {
      reason: "these edits don't fit in a link, so won't survive a reload",
    };
  }
}
