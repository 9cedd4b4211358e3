// What kept a solver from being tested here, where that is no fault of its own.

import type { Block } from "../engine/types.ts";
import { languageOfFile, PYTHON } from "../runtimes/language.ts";
import type { TextFile } from "../runtimes/protocol.ts";
import type { Result } from "../runtimes/runner.ts";
import { isExample } from "./solver.ts";

export interface Obstacle {
  blocks: Block[];
  /** Whether the command line would get past it. */
  isThePages: boolean;
}

const PART_FUNCTION =
  /^(?:export )?(?:def|(?:async )?function|const) (\w*part_?(?:[12ab]|one|two))\b[^(\n]*\((\w*)/gim;

export function lacking(needs: string, stderr = ""): Obstacle {
  const hint = needs.includes("module")
    ? "If that is a file of yours, drop it here too."
    : "That is no fault of yours.";
  const verdict = `Your solver needs ${needs}, which the page doesn't have.`;
  return { blocks: say(verdict, hint, "It stopped here", stderr), isThePages: true };
}

export function foreign(name: string): Obstacle {
  const verdict = `The page can't run ${name}.`;
  return { blocks: say(verdict, "It runs Python, JavaScript and TypeScript."), isThePages: true };
}

/** There is one only if every run went the same way, whatever the grid. */
export function obstacleIn(
  runs: Result[],
  main: TextFile,
  isPasted: boolean,
): Obstacle | undefined {
  const [first] = runs;
  if (!first) return undefined;
  const isSilent = ({ outcome, stdout, stderr }: Result) =>
    outcome.kind === "succeeded" && !stdout && !stderr;
  if (runs.every(isSilent)) return neverCalled(main);
  if (runs.some(({ outcome }) => outcome.kind !== "failed")) return undefined;

  const stopped = (verdict: string, hint: string, isThePages = false) => ({
    blocks: say(verdict, hint, "It stopped here", first.stderr || first.stdout),
    isThePages,
  });
  const example = first.madeUp.find(isExample);
  if (example) {
    return stopped(
      `Drop ${example.replace(/.*[\\/]/, "")} here too.`,
      "Your solver opens that file. The page doesn't have it and gave another grid, which a check of the example's answer would refuse.",
    );
  }
  if (/\bargv\b|\busage\b/i.test(first.stderr + first.stdout)) {
    return stopped(
      "Your solver wants arguments.",
      "Give them under Options. Any file that you name there will hold the grid.",
    );
  }
  if (isPasted && /^SyntaxError/m.test(first.stderr)) {
    const verdict = `This can't be read as ${languageOfFile(main.name)?.name}.`;
    return stopped(verdict, "The page runs Python, JavaScript and TypeScript.", true);
  }
  return undefined;
}

/** The line is shown and not run, as what the functions take is only a guess. */
function neverCalled({ name, text }: TextFile): Obstacle | undefined {
  const isPython = languageOfFile(name) === PYTHON;
  const calls = [...text.matchAll(PART_FUNCTION)].map(
    ([, part, parameter = ""]) => `${part}(${argumentFor(parameter, isPython)})`,
  );
  if (calls.length === 0) return undefined;
  const line = `${isPython ? "print" : "console.log"}(${calls.join(", ")})`;
  const hint = "Add this line at the end, with whatever your functions take, and test again.";
  return {
    blocks: say("Nothing prints the answers.", hint, "The line to add", line),
    isThePages: false,
  };
}

function argumentFor(parameter: string, isPython: boolean): string {
  if (!parameter) return "";
  if (/file|path/i.test(parameter)) return '"input.txt"';
  const text = isPython
    ? 'open("input.txt").read()'
    : 'require("fs").readFileSync("input.txt", "utf8")';
  const lines = isPython ? ".splitlines()" : '.trim().split("\\n")';
  return /lines|rows|grid/i.test(parameter) ? text + lines : text;
}

function say(verdict: string, hint: string, title = "", output = ""): Block[] {
  const blocks: Block[] = [
    { kind: "verdict", content: ["neutral", verdict] },
    { kind: "text", content: hint },
  ];
  if (output) blocks.push({ kind: "output", content: { title, lines: [output.trimEnd()] } });
  return blocks;
}
