// An explanation or a report. The crate `diagnose` writes its sentences.

import type { Block, Tone } from "../engine/types.ts";
import { Figure } from "./figure.tsx";
import { Monospaced } from "./monospaced.tsx";
import { bringIntoView } from "./results.tsx";

const LONE_TILE = /(?<=^|\s)([./\\|-])(?=[\s.,;:]|$)/;

const MARKS = {
  good: { symbol: "✓", label: "passed" },
  bad: { symbol: "✗", label: "failed" },
  neutral: { symbol: "·", label: "not tried" },
};

export function Blocks({ blocks }: { blocks: Block[] }) {
  return <div class="blocks">{blocks.map(layOut)}</div>;
}

export function hasVerdict(blocks: Block[], tone: Tone): boolean {
  return blocks.some(({ kind, content }) => kind === "verdict" && content[0] === tone);
}

function layOut({ kind, content }: Block, index: number, blocks: Block[]) {
  const above = blocks[index - 1];
  switch (kind) {
    case "verdict":
      return <Verdict key={content[1]} tone={content[0]} text={content[1]} />;
    case "heading":
      return <h3>{withTilesSetOff(content)}</h3>;
    case "text":
      return <p>{withTilesSetOff(content)}</p>;
    case "figure":
      return <Figure {...content} />;
    case "checklist":
      return (
        <ul class="checklist" aria-label={above?.kind === "heading" ? above.content : "Topics"}>
          {content.map(([name, tone]) => (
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
      return <Diagram text={content} />;
    case "output":
      return (
        <div>
          <p class="quiet">{content.title}</p>
          <Monospaced label={content.title}>{content.lines.join("\n")}</Monospaced>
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
