import type { ComponentChildren } from "preact";
import type { SourcedProblem } from "../engine/problem.ts";
import type { Place } from "../engine/types.ts";
import { bringIntoView } from "./results.tsx";
import { sentence } from "./words.ts";

export function Notice({ children }: { children: ComponentChildren }) {
  return (
    <div class="notice" role="status">
      {children}
    </div>
  );
}

interface Props {
  problem?: SourcedProblem;
  children?: ComponentChildren;
}

export function ProblemNotice({ problem, children }: Props) {
  if (!problem) return null;
  const { reason, hint, place, source } = problem;
  const where = [source, place && `line ${place.line}, column ${place.column}`].filter(Boolean);
  return (
    <div key={reason} ref={bringIntoView} class="notice problem" role="alert">
      {where.length > 0 && <p class="where">{where.join(", ")}</p>}
      <p>
        <strong>{sentence(reason)}</strong>
      </p>
      {place && <QuotedLine {...place} />}
      {hint && <p>{sentence(hint)}</p>}
      {children}
    </div>
  );
}

/** On one line, clipped at both ends so that the place is always in sight. */
function QuotedLine({ before, after }: Place) {
  const [culprit = " ", ...rest] = after;
  return (
    <code class="quoted">
      <span>{before}</span>
      <mark>{culprit}</mark>
      <span>{rest.join("")}</span>
    </code>
  );
}
