import type { Action } from "../engine/types.ts";
import type { Session } from "../grid/session.ts";

const PART1 = "0,0,right";

interface Props {
  session: Session;
  hidesCounts: boolean;
  /** Why these are not the answers to the user's puzzle. */
  caveat?: string;
}

export function Answers({ session, hidesCounts, caveat }: Props) {
  const { part1, part2, best, start } = session.status.value;
  const answer = (title: string, count: number, from: string, action: Action) => (
    <div class="answer">
      <h2>
        {title} {caveat && <span class="caveat">{caveat}</span>}
      </h2>
      <output
        aria-label={title}
        class={hidesCounts ? "hidden" : ""}
        style={{ "--digits": String(part2).length }}
      >
        {hidesCounts ? "hidden" : count}
      </output>
      <button
        type="button"
        aria-label={`Show the beams of ${title}`}
        aria-pressed={!hidesCounts && start === from}
        onClick={() => session.show(action)}
      >
        Show the beams
      </button>
    </div>
  );
  return (
    <section class="answers" aria-label="Answers">
      {answer("Part 1", part1, PART1, { startAt: PART1 })}
      {answer("Part 2", part2, best, "startAtBest")}
    </section>
  );
}
