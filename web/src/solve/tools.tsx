// What a click on a tile does.

import type { ComponentChildren } from "preact";
import { ZOOM_STEP } from "../grid/camera.ts";
import type { Session, Tool } from "../grid/session.ts";
import { into } from "../parts/bind.ts";
import { Choice, type Option } from "../parts/choice.tsx";
import { IconButton } from "../parts/icon.tsx";
import { TILES } from "./tiles.ts";

const TOOLS: (Option<Tool> & { help?: string })[] = [
  { value: "start", label: "Start there", help: "Click it again to turn the beam." },
  { value: "route", label: "See its route", help: "The shortest way for light to get there." },
  { value: "edit", label: "Edit it" },
];

const BRUSHES = [...TILES].map(([value, name]) => ({
  value,
  label: (
    <>
      <code aria-hidden="true">{value}</code>
      <span class="unseen">{name}</span>
    </>
  ),
}));

export function Tools({ session, children }: { session: Session; children: ComponentChildren }) {
  const tool = session.tool.value;
  return (
    <>
      <section class="card" aria-label="Tools">
        <h2>Click a tile to</h2>
        <Choice label="Tool" options={TOOLS} value={tool} onChoose={(to) => session.choose(to)} />
        {tool === "edit" ? (
          <Choice
            label="Tile"
            options={BRUSHES}
            value={session.brush.value}
            onChoose={into(session.brush)}
          />
        ) : (
          <p class="quiet">{TOOLS.find(({ value }) => value === tool)?.help}</p>
        )}
        {children}
      </section>
      <section class="card zoom" aria-label="Zoom">
        <p class="quiet">Scroll or pinch to zoom</p>
        <IconButton icon="zoomIn" label="Zoom in" onClick={() => session.zoom(ZOOM_STEP)} />
        <IconButton icon="zoomOut" label="Zoom out" onClick={() => session.zoom(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label="Fit the grid" onClick={() => session.camera.fit()} />
      </section>
    </>
  );
}
