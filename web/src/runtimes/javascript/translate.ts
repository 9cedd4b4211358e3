// Makes a script or a module the body of a function, with every line where it was.

import { type Transform, transform } from "sucrase";
import { languageOfFile } from "../language.ts";
import type { TextFile } from "../protocol.ts";

const MODULE_SYNTAX = /^\s*(import[\s{*"']|export\s)/m;
const DYNAMIC_IMPORT = /(?<![\w$.])import\(/g;
/** What sucrase makes of an import. */
const STATIC_IMPORT = /\bvar _\w+ = require\(('[^']*')\);/g;

/** Most files are the same in every run of a check. */
const translated = new WeakMap<TextFile, TextFile>();

/** Any other kind of file is left as it is. */
export function translate(file: TextFile): TextFile {
  if (languageOfFile(file.name)?.runtime !== "JavaScript") return file;
  const known = translated.get(file) ?? { name: file.name, text: bodyOf(file) };
  translated.set(file, known);
  return known;
}

function bodyOf({ name, text }: TextFile): string {
  const code = text.replace(/^\uFEFF?#!/, "//").replaceAll("import.meta", "import_meta");
  // A module is strict, and any other script must be left free to make globals by accident.
  const isModule = MODULE_SYNTAX.test(code);
  const imports: Transform[] = isModule ? ["imports"] : [];
  let syntaxError = "";
  // JavaScript first, because TypeScript would misread `a < b | c > (d)` as a call.
  for (const transforms of [imports, [...imports, "typescript" as const]]) {
    try {
      const body = transform(code, { transforms, disableESTransforms: true }).code;
      const waiting = isModule ? "$& if (import_wait($1)) await import_wait($1);" : "$&";
      return body.replace(DYNAMIC_IMPORT, "import_module(").replace(STATIC_IMPORT, waiting);
    } catch (error) {
      syntaxError = String(error).replace(
        / \((\d+:\d+)\)$/,
        (_, at) => `\n    at ${encodeURI(name)}:${at}`,
      );
    }
  }
  // The browser's own error for evaluated code would have no line number, and this one does.
  return `throw ${JSON.stringify(syntaxError)};`;
}
