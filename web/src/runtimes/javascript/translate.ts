// Makes any one-file solver the body of a function, with every line where it was.

import { type Transform, transform } from "sucrase";

const MODULE_SYNTAX = /^\s*(import[\s{*"']|export\s)/m;

export function translate(source: string): string {
  const code = source.replace(/^\uFEFF?#!/, "//").replaceAll("import.meta", "import_meta");
  // A module is strict, and any other script must be left free to make globals by accident.
  const isModule = MODULE_SYNTAX.test(code);
  const imports: Transform[] = isModule ? ["imports"] : [];
  let syntaxError: unknown;
  // JavaScript first, because TypeScript would misread `a < b | c > (d)` as a call.
  for (const transforms of [imports, [...imports, "typescript" as const]]) {
    try {
      return transform(code, { transforms, disableESTransforms: true }).code;
    } catch (error) {
      syntaxError = error;
    }
  }
  // The browser's own error for evaluated code would have no line number, and this one does.
  return `throw ${JSON.stringify(String(syntaxError))};`;
}
