// Compiles the Rust crate to WebAssembly, and writes its bindings to wasm/pkg.

import { type ExecFileSyncOptions, execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Plugin } from "vite";

const TARGET = "wasm32-unknown-unknown";

export function wasm(): Plugin {
  return {
    name: "lavabeam-wasm",
    apply: "build",
    configResolved({ root }) {
      const options = { cwd: root, env: toolchain(root), stdio: "inherit" } as const;
      const cargo = (command: string, ...args: string[]) =>
        execFileSync("cargo", [command, "--locked", "--target-dir=../target", ...args], options);
      const module = `../target/${TARGET}/release/lavabeam_wasm.wasm`;
      cargo("build", "--package=lavabeam-wasm", "--release", `--target=${TARGET}`);
      // The profile for tests builds quickest, as it has no debug information.
      const bindgen = ["--package=lavabeam-bindgen", "--example=bindgen", "--profile=test"];
      cargo("run", ...bindgen, "--", module, "wasm/pkg");
    },
  };
}

/** An environment whose Rust has the target: the user's own where it can be had. */
function toolchain(root: string): ExecFileSyncOptions["env"] {
  const hasTarget = () => {
    const { stdout } = spawnSync("rustc", ["--print=target-libdir", `--target=${TARGET}`]);
    return Boolean(stdout) && existsSync(String(stdout).trim());
  };
  if (!hasTarget()) spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
  if (hasTarget()) return process.env;

  const script = join(root, "../.ci/oldest-rust");
  const { status, stdout } = spawnSync("bash", [script], { stdio: ["ignore", "pipe", "inherit"] });
  if (status !== 0) throw new Error(`The page needs Rust with ${TARGET}: see https://rustup.rs`);
  return { ...process.env, PATH: `${String(stdout).trim()}${delimiter}${process.env.PATH}` };
}
