// The keyboard on the stage. One table is both the bindings and their help.

import type { Action } from "../../engine/types.ts";
import { ZOOM_STEP } from "../../grid/camera.ts";
import type { Session, Tool } from "../../grid/session.ts";
import { isField } from "../../parts/bind.ts";
import { TILES } from "../tiles.ts";

type Command = (session: Session, event: KeyboardEvent) => void;

const LONG_MOVE = 10;

const act =
  (action: Action): Command =>
  (session) =>
    session.act(action);

const move =
  (row: number, col: number): Command =>
  (session, { shiftKey }) => {
    const tiles = shiftKey ? LONG_MOVE : 1;
    session.act({ moveCursor: { row: row * tiles, col: col * tiles } });
  };

const zoom =
  (factor: number): Command =>
  (session) =>
    session.zoom(factor);

/** A key does the first thing here that the chosen tool allows. */
export const KEYS: { help: string; tool?: Tool; commands: Record<string, Command> }[] = [
  {
    help: "Move the cursor; with Shift, by ten",
    commands: { "←": move(0, -1), "↑": move(-1, 0), "↓": move(1, 0), "→": move(0, 1) },
  },
  { help: "Use the tool there", commands: { Enter: (session) => session.useTool() } },
  { help: "Go round the rim", commands: { "[": act("previousEntry"), "]": act("nextEntry") } },
  { help: "Play or pause", commands: { Space: act("togglePlaying") } },
  { help: "Step", commands: { "<": act({ step: -1 }), ">": act({ step: 1 }) } },
  {
    help: "With “Edit it”, put that tile there",
    tool: "edit",
    commands: Object.fromEntries([...TILES.keys()].map((tile) => [tile, act({ edit: tile })])),
  },
  { help: "Undo, redo", commands: { U: act("undo"), R: act("redo") } },
  { help: "Zoom in", commands: { I: zoom(ZOOM_STEP), "+": zoom(ZOOM_STEP) } },
  { help: "Zoom out", commands: { O: zoom(1 / ZOOM_STEP), "-": zoom(1 / ZOOM_STEP) } },
  { help: "Fit the grid", commands: { F: (session) => session.camera.fit() } },
];

const LABELS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowRight: "→",
  Enter: "Enter",
  " ": "Space",
  "=": "+",
};

export function pressKey(session: Session, event: KeyboardEvent): void {
  const command = commandOf(event, session.tool.value);
  if (!command) return;
  event.preventDefault();
  session.usesKeyboard.value = true;
  session.pointer.value = undefined;
  command(session, event);
}

/** Undo and redo, from anywhere but a field, which has its own. */
export function pressShortcut(session: Session, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  if (!(ctrlKey || metaKey) || key.toUpperCase() !== "Z" || isField(target)) return;
  event.preventDefault();
  session.act(shiftKey ? "redo" : "undo");
}

function commandOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, chosen: Tool) {
  const label = LABELS[key] ?? key.toUpperCase();
  // Many layouts need AltGr, which Windows reports as Ctrl and Alt, for \ | [ and ].
  const isShortcut = metaKey || (ctrlKey && !altKey) || (altKey && key.startsWith("Arrow"));
  if (isShortcut) return undefined;
  return KEYS.find(({ tool = chosen, commands }) => tool === chosen && label in commands)?.commands[
    label
  ];
}
