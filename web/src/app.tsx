import { Test } from "./check/test.tsx";
import { Explain } from "./explain/explain.tsx";
import { isDragging } from "./intake.ts";
import { forgetEverything, records } from "./keeping/storage.ts";
import logo from "./logo.svg";
import { Confirm } from "./parts/confirm.tsx";
import { Icon } from "./parts/icon.tsx";
import { ProblemNotice } from "./parts/notice.tsx";
import { USES, use } from "./route.ts";
import { Solve } from "./solve/solve.tsx";

const SCREENS = {
  solve: { title: "Solve and watch", summary: "Both answers, and every beam", Screen: Solve },
  explain: { title: "Why is my number wrong?", summary: "Hints with no spoiler", Screen: Explain },
  test: { title: "Test my code", summary: "Python or JavaScript, unchanged", Screen: Test },
};

export function App() {
  const { Screen } = SCREENS[use.value];
  return (
    <>
      <Header />
      <main class={isDragging.value ? "dragging" : ""}>
        <StorageProblems />
        <Screen />
      </main>
      <Footer />
    </>
  );
}

function StorageProblems() {
  const byReason = new Map(records.value.map((record) => [record.problem.value, record]));
  return [...byReason].map(([reason, record]) => (
    <ProblemNotice key={reason} problem={reason ? { reason } : undefined}>
      {record.isHeldBack.value && (
        <button type="button" class="link" onClick={() => record.save(true)}>
          Save it in place of the other
        </button>
      )}
    </ProblemNotice>
  ));
}

function Header() {
  return (
    <header>
      <div class="brand">
        <img src={logo} alt="" width="40" height="40" />
        <h1>lavabeam</h1>
        <p>Advent of Code 2023, day 16</p>
      </div>
      <nav aria-label="Uses">
        {USES.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === use.value ? "page" : undefined}>
            <Icon name={name} />
            <strong>{SCREENS[name].title}</strong>
            <span>{SCREENS[name].summary}</span>
          </a>
        ))}
      </nav>
    </header>
  );
}

function Footer() {
  const clear = () => {
    forgetEverything();
    // Reports and half-typed fields hold the user's work too.
    location.reload();
  };
  return (
    <footer>
      <p>
        Your grid and your code never leave this browser.{" "}
        <Confirm class="link" question="Clear your grid, edits and code?" onConfirm={clear}>
          Clear them
        </Confirm>
      </p>
      <p>
        <a href="https://adventofcode.com/2023/day/16" rel="noreferrer">
          The puzzle
        </a>{" "}
        is by Eric Wastl. This page is not affiliated with Advent of Code.
      </p>
    </footer>
  );
}
