// Puts the command's source in the site, for visitors whose solver the page can't run.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

export function source(): Plugin {
  const cargo = (...args: string[]) =>
    execFileSync("cargo", [...args, "--manifest-path=../Cargo.toml"], { encoding: "utf8" });
  const { name, version } = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1"))
    .packages[0];
  const folder = `${name}-${version}`;
  return {
    name: "lavabeam-source",
    config: () => ({ define: { "import.meta.env.SOURCE_FOLDER": JSON.stringify(folder) } }),
    generateBundle() {
      cargo(
        "package",
        "--quiet",
        "--locked",
        "--no-verify",
        "--allow-dirty",
        "--target-dir=target",
      );
      const source = readFileSync(`target/package/${folder}.crate`);
      // Some hosts would unpack a name that ends in .gz on its way.
      this.emitFile({ type: "asset", fileName: `${folder}.tgz`, source });
    },
  };
}
