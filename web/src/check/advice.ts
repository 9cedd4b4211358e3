// What the page adds to a report that has no verdict. It says what happened, and guesses at no cause.

import type { Block } from "../engine/types.ts";
import { languageOfFile } from "../runtimes/language.ts";
import { EXHAUSTED, type TextFile } from "../runtimes/protocol.ts";
import type { Result } from "../runtimes/runner.ts";
import { readsArguments } from "./arguments.ts";
import type { Findings } from "./check.ts";

const EXAMPLE_NAME = /(test|example|sample|demo|small|tiny|(?<![a-z])ex(?![a-z]))[^\\/]*$/i;
const PART_FUNCTION =
  /^(?:export )?(?:def|(?:async )?function|const) (\w*part_?(?:[12ab]|one|two))\b[^(\n]*\((\w*)/gim;

export function nothingToRun(files: TextFile[]): Findings {
  const filled = files.filter(({ text }) => text.trim());
  const hint =
    "The page runs Python, JavaScript and TypeScript. Paste your solver, or choose the file to run.";
  return {
    blocks: [neutral("There is nothing to run."), paragraph(hint)],
    needsCommand: filled.length > 0 && !filled.some(({ name }) => languageOfFile(name)),
  };
}

export function advised(
  report: Findings,
  results: Result[],
  files: TextFile[],
  args: string[],
): Findings {
  const isSilent = ({ outcome, stdout, stderr }: Result) =>
    outcome.kind === "succeeded" && !stdout && !stderr;
  const lineToAdd = files[0] && results.every(isSilent) && neverCalled(files[0]);
  if (lineToAdd) return { blocks: lineToAdd };

  const last = results.at(-1);
  const needs = last?.outcome.kind === "unsupported" ? last.outcome.needs : "";
  const example = last?.madeUp.find((path) => EXAMPLE_NAME.test(path));
  const remarks = [];
  if (/^the (module|file) /.test(needs))
    remarks.push("If that is yours, drop it here too, or the folder that has it.");
  if (EXHAUSTED.includes(needs))
    remarks.push(
      "A browser has less room than the command. A solver that never ends runs out in both.",
    );
  if (example && !needs) {
    remarks.push(
      `It opened ${example}, which isn't among your files, and got our grid. If it needs that file's own text, drop the file here too.`,
    );
  }
  if (readsArguments(files) && !needs) {
    remarks.push(
      `Its arguments were: ${args.join(" ") || "none"}. You can give others under Options.`,
    );
  }
  return { ...report, blocks: [...report.blocks, ...remarks.map(paragraph)] };
}

/** The line is shown and not run, as what the functions take is only a guess. */
function neverCalled({ name, text }: TextFile): Block[] | undefined {
  const isPython = languageOfFile(name)?.runtime === "Python";
  const calls = [...text.matchAll(PART_FUNCTION)].map(
    ([, part, parameter = ""]) => `${part}(${argumentFor(parameter, isPython)})`,
  );
  if (calls.length === 0) return undefined;
  const line = `${isPython ? "print" : "console.log"}(${calls.join(", ")})`;
  const hint = "Add this line at the end, with whatever your functions take, and test again.";
  const output: Block = { kind: "output", content: { title: "The line to add", lines: [line] } };
  return [neutral("Nothing prints the answers."), paragraph(hint), output];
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

function neutral(verdict: string): Block {
  return { kind: "verdict", content: ["neutral", verdict] };
}

function paragraph(content: string): Block {
  return { kind: "text", content };
}
