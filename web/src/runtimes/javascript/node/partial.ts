// We stand in for only the part of Node that solvers use. Reaching past it is not the solver's fault.

export class Unsupported extends Error {
  readonly needs: string;

  constructor(needs: string) {
    super(`${needs} is not available in a browser`);
    this.needs = needs;
  }
}

/** What `await` and `import` look for on any module. */
const PROBES = ["then", "default", "__esModule"];

/** Makes whatever `members` lacks throw `Unsupported` when it is read. */
export function partial<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || PROBES.includes(key)) {
        return Reflect.get(target, key);
      }
      throw new Unsupported(`${name}.${key}`);
    },
  });
}
