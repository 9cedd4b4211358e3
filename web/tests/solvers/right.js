// A right solver of part 1.
function solve(text) {
  const grid = text.trim().split(/\r?\n/);
  const [lit, seen, beams] = [new Set(), new Set(), [[0, 0, 0, 1]]];
  while (beams.length > 0) {
    const [row, col, down, right] = beams.pop();
    const tile = grid[row]?.[col];
    if (!tile || seen.has(`${[row, col, down, right]}`)) continue;
    seen.add(`${[row, col, down, right]}`);
    lit.add(`${[row, col]}`);
    const go = (down, right) => beams.push([row + down, col + right, down, right]);
    const splits = (tile === "|" && right) || (tile === "-" && down);
    if (tile === "/" || splits) go(-right, -down);
    if (tile === "\\" || splits) go(right, down);
    if (tile !== "/" && tile !== "\\" && !splits) go(down, right);
  }
  console.log("Part 1:", lit.size);
}

solve(require("node:fs").readFileSync("../inputs/day16.txt", "utf8"));
