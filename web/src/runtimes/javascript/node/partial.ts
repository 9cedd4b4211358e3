// We stand in for only the part of Node that solvers use. Reaching past it is not the solver's fault.

export class Unsupported extends Error {
  readonly needs: string;

  constructor(needs: string, message = `${needs} is not available in a browser`) {
    super(message);
    this.needs = needs;
  }
}

/** A module that throws `Unsupported` when what `members` lacks is read. */
export function partial<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(target, key, module) {
      // So that an import uses it as it is, and doesn't copy it.
      if (key === "__esModule") return true;
      if (key === "default") return module;
      if (key in target || typeof key === "symbol" || key === "then") {
        return Reflect.get(target, key);
      }
      throw new Unsupported(`${name}.${key}`);
    },
  });
}
