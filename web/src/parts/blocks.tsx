// An explanation or a report. Every sentence in it is the workbench's.

import type { Block, Tone } from "../engine/types.ts";
import { Figure } from "./figure.tsx";
import { Monospaced } from "./monospaced.tsx";
import { bringIntoView } from "./results.tsx";

const LONE_TILE = /(?<=^|\s)([./\\|-])(?=[\s.,;:]|$)/;

const MARKS = {
  good: { symbol: "✓", label: "passed" },
  bad: { symbol: "✗", label: "failed" },
  neutral: { symbol: "·", label: "not reached" },
};

export function Blocks({ blocks }: { blocks: Block[] }) {
  return <div class="blocks">{blocks.map(layOut)}</div>;
}

function layOut(block: Block) {
  switch (block.kind) {
    case "verdict":
      return <Verdict key={block.text} {...block} />;
    case "heading":
      return <h3>{withTilesSetOff(block.text)}</h3>;
    case "text":
      return <p>{withTilesSetOff(block.text)}</p>;
    case "figure":
      return <Figure {...block.figure} />;
    case "pair":
      return (
        <div class="pair">
          {block.figures.map((figure) => (
            <Figure key={figure.grid} {...figure} />
          ))}
        </div>
      );
    case "checklist":
      return (
        <ul class="checklist" aria-label="Topics">
          {block.items.map(([name, tone]) => (
            <li key={name} class={tone}>
              <span role="img" aria-label={MARKS[tone].label}>
                {MARKS[tone].symbol}
              </span>{" "}
              {name}
            </li>
          ))}
        </ul>
      );
    case "diagram":
      return <Diagram text={block.text} />;
    case "output":
      return (
        <div>
          <p class="quiet">{block.title}</p>
          <Monospaced label={block.title}>{block.text}</Monospaced>
        </div>
      );
  }
}

/** Only its first sentence is large. */
function Verdict({ tone, text }: { tone: Tone; text: string }) {
  const [first = "", ...rest] = text.split(/(?<=\w\.)(?= [A-Z])/);
  return (
    <h2 ref={bringIntoView} class={`verdict ${tone}`}>
      {withTilesSetOff(first)}
      <small>{withTilesSetOff(rest.join(""))}</small>
    </h2>
  );
}

/** The drawing shrinks to fit, as any part of it may be the one that matters. Its key can wrap. */
function Diagram({ text }: { text: string }) {
  const [drawing = "", ...key] = text.split("\n\n");
  const columns = Math.max(...drawing.split("\n").map((line) => line.length));
  return (
    <div class="diagram" style={{ "--columns": columns }}>
      <Monospaced label="Diagram">{drawing}</Monospaced>
      <p class="quiet">{key.join(" ")}</p>
    </div>
  );
}

/** In the running type, a tile would read as punctuation. */
function withTilesSetOff(text: string) {
  const pieces = text.split(LONE_TILE);
  return pieces.map((piece, index) =>
    index % 2 === 0 ? piece : <code class="tile">{piece}</code>,
  );
}
