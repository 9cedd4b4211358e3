/** Each tile's symbol, and what to call it aloud. */
export const TILES = new Map([
  [".", "empty floor"],
  ["/", "forward mirror"],
  ["\\", "back mirror"],
  ["|", "vertical splitter"],
  ["-", "horizontal splitter"],
]);
