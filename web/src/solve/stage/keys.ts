// The keyboard on the stage. One table is both the bindings and their help.

import type { Action } from "../../engine/types.ts";
import { fitted, ZOOM_STEP } from "../../grid/camera.ts";
import type { Session } from "../../grid/session.ts";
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

export const KEYS: { help: string; commands: Record<string, Command> }[] = [
  {
    help: "Move the cursor; with Shift, by ten",
    commands: { "←": move(0, -1), "↑": move(-1, 0), "↓": move(1, 0), "→": move(0, 1) },
  },
  { help: "Use the tool there", commands: { Enter: (session) => session.useTool() } },
  { help: "Go round the rim", commands: { "[": act("previousEntry"), "]": act("nextEntry") } },
  { help: "Play or pause", commands: { Space: act("togglePlaying") } },
  { help: "Step", commands: { "<": act({ step: -1 }), ">": act({ step: 1 }) } },
  {
    help: "Put that tile there",
    commands: Object.fromEntries([...TILES.keys()].map((tile) => [tile, act({ edit: tile })])),
  },
  { help: "Undo, redo", commands: { U: act("undo"), R: act("redo") } },
  {
    help: "Zoom in, out, and to fit",
    commands: {
      I: zoom(ZOOM_STEP),
      O: zoom(1 / ZOOM_STEP),
      F: (session) => session.moveCamera(fitted),
    },
  },
];

const LABELS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowRight: "→",
  Enter: "Enter",
  " ": "Space",
};

export function pressKey(session: Session, event: KeyboardEvent): void {
  const command = commandOf(event);
  if (!command) return;
  event.preventDefault();
  session.usesKeyboard.value = true;
  session.pointer.value = undefined;
  command(session, event);
}

function commandOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
  const label = LABELS[key] ?? key.toUpperCase();
  // Many layouts need AltGr, which Windows reports as Ctrl and Alt, for \ | [ and ].
  const isShortcut = metaKey || (ctrlKey && !altKey) || (altKey && key.startsWith("Arrow"));
  if (isShortcut) return label === "Z" ? act(shiftKey ? "redo" : "undo") : undefined;
  return KEYS.find(({ commands }) => label in commands)?.commands[label];
}
