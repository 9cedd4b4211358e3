/** The Rust crates word things for a terminal: with a small first letter, and no full stop. */
export function sentence(text: string): string {
  // After a tile, a full stop would read as another.
  const isEnded = /[.?!\\|/-]$/.test(text);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${isEnded ? "" : "."}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
