// Each run of JavaScript gets a new worker, inside a sandboxed frame. The frame has no origin, so
// the solver can reach neither the network nor what the page keeps. Browsers also give such a frame
// a process of its own where they can, so a solver that runs out of memory doesn't take the tab.

import { download } from "../download.ts";
import type { Runtime } from "../protocol.ts";
import { translate } from "./translate.ts";
import workerUrl from "./worker.ts?worker&url";

export async function javascript(): Promise<Runtime> {
  const script = await download(workerUrl);
  let frame: HTMLIFrameElement | undefined;
  return {
    isReusable: false,
    prepare: translate,
    async spawn() {
      if (!frame) {
        frame = sandbox();
        await new Promise((loaded) => frame?.addEventListener("load", loaded));
      }
      const { port1, port2 } = new MessageChannel();
      frame?.contentWindow?.postMessage(script, "*", [port2]);
      return port1;
    },
    close() {
      frame?.remove();
      frame = undefined;
    },
  };
}

function sandbox(): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.src = "sandbox.html";
  return document.body.appendChild(frame);
}
