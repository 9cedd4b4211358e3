// The far side of engine.ts: one instance of the WebAssembly module, with at most one grid open.

import { expose, transfer } from "comlink";
import init, {
  check,
  course,
  Explorer,
  explainMap,
  explainNumber,
  notebookAsPython,
} from "../../wasm/pkg/lavabeam_wasm.js";
import { paint, type Viewport } from "./paint.ts";
import { problemOf } from "./problem.ts";
import type { Action, Format, Point, Problem, Status } from "./types.ts";

export interface Opened {
  notes: string[];
  status: Status;
}

export interface Frame {
  status: Status;
  /** Why the last action that failed did so. */
  refusal?: Problem;
  picture?: ImageBitmap;
}

let explorer: Explorer;

const api = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
  },

  open(text: string, actions: Action[]): Opened {
    explorer = new Explorer(text);
    for (const action of actions) explorer.act(action);
    return { notes: explorer.notes(), status: explorer.status() };
  },

  frame(actions: Action[], pointer?: Point, viewport?: Viewport): Frame {
    let refusal: Problem | undefined;
    for (const action of actions) {
      try {
        explorer.act(action);
      } catch (thrown) {
        refusal = problemOf(thrown);
      }
    }
    explorer.pointAt(pointer?.row, pointer?.col);
    const status = explorer.status();
    const picture = viewport && paint(explorer, status, viewport);
    return transfer({ status, refusal, picture }, picture ? [picture] : []);
  },

  diagram: () => explorer.diagram(),
  edits: () => explorer.edits(),
  download: (format: Format, hidesCount: boolean) =>
    new Blob([explorer.download(format, hidesCount) as Uint8Array<ArrayBuffer>]),
  explainNumber,
  explainMap,
  check,
  course,
  notebookAsPython,
};

export type Api = typeof api;

expose(api);
