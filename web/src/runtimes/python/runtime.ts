// Python takes seconds to start, so one worker takes task after task.

import { download } from "../download.ts";
import type { Runtime } from "../protocol.ts";
import workerUrl from "./worker.ts?worker&url";

export async function python(): Promise<Runtime> {
  const script = new Blob([await download(workerUrl)], { type: "text/javascript" });
  const pyodideUrl = new URL(import.meta.env.PYODIDE_FOLDER, document.baseURI).href;
  let worker: Worker | undefined;
  return {
    isReusable: true,
    prepare: (file) => file,
    close: () => worker?.terminate(),
    async spawn() {
      const { port1, port2 } = new MessageChannel();
      const url = URL.createObjectURL(script);
      worker?.terminate();
      worker = new Worker(url, { type: "module" });
      URL.revokeObjectURL(url);
      worker.postMessage(pyodideUrl, [port2]);
      return port1;
    },
  };
}
