// Puts the command's source in the site, for visitors whose solver the page can't run.

import { execFileSync } from "node:child_process";
import { create } from "tar";
import type { Plugin } from "vite";

/** Cargo reads every member of the workspace, so the page's crates have to be there too. */
const PATHS = [
  "Cargo.toml",
  "Cargo.lock",
  "LICENSE-APACHE",
  "LICENSE-MIT",
  "README.md",
  "crates",
  "docs",
  "samples",
  "web/bindgen",
  "web/wasm/Cargo.toml",
  "web/wasm/src",
];

export function source(): Plugin {
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  const { packages, workspace_root: cwd } = JSON.parse(String(metadata));
  const { version } = packages.find(({ name }: { name: string }) => name === "lavabeam-cli");
  const folder = `lavabeam-${version}`;
  return {
    name: "lavabeam-source",
    config: () => ({ define: { "import.meta.env.SOURCE_FOLDER": JSON.stringify(folder) } }),
    async generateBundle() {
      const source = await create(
        { cwd, prefix: folder, gzip: true, portable: true },
        PATHS,
      ).concat();
      // Some hosts would unpack a name that ends in .gz on its way.
      this.emitFile({ type: "asset", fileName: `${folder}.tgz`, source });
    },
  };
}
