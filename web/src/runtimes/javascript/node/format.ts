// Values as Node's `console.log` prints them, near enough to read answers from.

const DEEPEST = 2;
const MOST_ITEMS = 100;

export function format(...values: unknown[]): string {
  const plain = (value: unknown) => (typeof value === "string" ? value : inspect(value));
  const [template, ...rest] = values;
  if (typeof template !== "string" || rest.length === 0) return values.map(plain).join(" ");

  const filled = template.replace(/%[sdifoOjc%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    return mark === "%c" ? "" : plain(value);
  });
  return [filled, ...rest.map(plain)].join(" ");
}

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > DEEPEST) return "[Object]";

  const inner = (item: unknown) => inspect(item, depth + 1);
  const list = <Item>(items: Iterable<Item>, show: (item: Item) => string) =>
    [...items].slice(0, MOST_ITEMS).map(show).join(", ");
  return Symbol.iterator in value
    ? `[ ${list(value as Iterable<unknown>, inner)} ]`
    : `{ ${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)} }`;
}
