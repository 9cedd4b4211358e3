// The line numbers in an error's text.

import type { TextFile } from "../runtimes/protocol.ts";

/** Python's form, and then JavaScript's. */
const FRAME = /File "(?<python>[^"]+)", line \d+|(?<=[\s(@])(?<script>[^\s(@]+):\d+(?=:\d|$)/gm;
const CELL_FRAME = /File "(cell \d+)", line (\d+)/g;
const LINE = /\d+$/;

/** The line of that file at which it crashed. */
export function crashLine(output: string, name: string): number | undefined {
  const frames = [...output.matchAll(FRAME)].filter(({ groups }) => isIn(name, groups));
  // Python puts the innermost frame last.
  const innermost = frames[0]?.groups?.python ? frames.at(-1) : frames[0];
  return innermost && lineOf(innermost[0]);
}

/** A grid of another height in the source moves the lines below it. This moves them back. */
export function renumbered(output: string, original: TextFile, ran: TextFile): string {
  if (!output) return output;
  const [before, after] = [original.text.split("\n"), ran.text.split("\n")];
  const firstChange = after.findIndex((line, index) => line !== before[index]) + 1;
  // The editor shows a notebook as one text, whose lines are not numbered by cell.
  const inEditor = (frame: string, cell: string, line: string) => {
    const heading = after.indexOf(`# %% ${cell}`) + 1;
    return heading ? `File "${ran.name}", line ${heading + Number(line)}` : frame;
  };
  return output.replace(CELL_FRAME, inEditor).replace(FRAME, (frame, ...rest) => {
    const line = lineOf(frame);
    if (!isIn(ran.name, rest.at(-1)) || line <= firstChange) return frame;
    return frame.replace(LINE, String(line + before.length - after.length));
  });
}

function isIn(name: string, frame?: Record<string, string>): boolean {
  return frame?.python === name || frame?.script === encodeURI(name);
}

function lineOf(frame: string): number {
  return Number(LINE.exec(frame)?.[0]);
}
