/** The workbench words things for a terminal: with a small first letter, and no full stop. */
export function sentence(text: string): string {
  // A command at the end is left as it would be typed.
  const isEnded = /[.?!]$|[\\|/-]$|FILE$/.test(text);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${isEnded ? "" : "."}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
