// One open grid. Its explorer lives in a worker; this side queues actions and keeps the last frame.
// One frame is asked for at a time, so whatever comes meanwhile is merged into the next.

import { batch, computed, type Signal, signal } from "@preact/signals";
import { type Engine, startEngine, withEngine } from "../engine/engine.ts";
import { problemOf } from "../engine/problem.ts";
import type { Action, Edit, Format, Point, Problem, Status } from "../engine/types.ts";
import type { Opened } from "../engine/worker.ts";
import { Camera } from "./camera.ts";
import { type Shot, viewOf } from "./shot.ts";

export type Tool = "start" | "route" | "edit";

/** A step that no light outlasts. */
const LAST_STEP = 2 ** 32 - 1;

export class Session {
  /** The grid as it was given. */
  readonly text: string;
  readonly notes: string[];
  readonly status: Signal<Status>;
  readonly refusal = signal<Problem>();
  readonly camera: Camera;
  readonly tool = signal<Tool>("start");
  readonly brush = signal("/");
  /** A point on the rim, whose entry is shown for as long as it is pointed at. */
  readonly pointer = signal<Point>();
  readonly usesKeyboard = signal(false);
  readonly showsCursor = computed(() => this.usesKeyboard.value || this.tool.value !== "start");

  onPicture: ((picture: ImageBitmap, shot: Shot) => void) | undefined;
  onEdited: ((edits: Edit[]) => void) | undefined;

  readonly #engine: Engine;
  readonly #life: AbortController;
  #queue: Action[] = [];
  #isStale = false;
  #isDrawing = false;

  /** Rejects with a `Problem` if `grid` is no grid, or an action fails. */
  static async open(grid: string, actions: Action[] = []): Promise<Session> {
    const life = new AbortController();
    try {
      const engine = await startEngine(life.signal);
      return new Session(engine, life, grid, await engine.open(grid, actions));
    } catch (thrown) {
      life.abort();
      throw thrown;
    }
  }

  private constructor(
    engine: Engine,
    life: AbortController,
    text: string,
    { notes, status }: Opened,
  ) {
    this.#engine = engine;
    this.#life = life;
    this.text = text;
    this.notes = notes;
    this.status = signal(status);
    this.camera = new Camera(status.size);
    for (const input of [this.camera.shot, this.pointer, this.showsCursor]) {
      input.subscribe(() => this.redraw());
    }
  }

  /** Whether the status is already behind a seek that is waiting its turn. */
  get isSeeking(): boolean {
    return this.#queue.some((action) => typeof action === "object" && "seek" in action);
  }

  close(): void {
    this.#life.abort();
  }

  /** Starts again from the grid as it was given, with these edits. */
  async reopen(edits: Action[]): Promise<void> {
    await this.#engine.open(this.text, [...edits, ...this.#pose()]);
    this.redraw();
  }

  act(...actions: Action[]): void {
    this.#queue.push(...actions);
    this.refusal.value = undefined;
    this.redraw();
  }

  /** Acts, and shows all of the light: a pause at an early step would hide what was asked for. */
  show(...actions: Action[]): void {
    this.act(...actions, { seek: LAST_STEP });
  }

  /** Toward the cursor if that shows, and otherwise toward the middle. */
  zoom(factor: number): void {
    this.camera.zoomBy(factor, this.showsCursor.value ? this.status.value.cursor : undefined);
  }

  choose(tool: Tool): void {
    if ((tool === "route") !== (this.tool.value === "route")) this.act("toggleRoute");
    if (tool === "route") this.show();
    this.tool.value = tool;
  }

  /** Uses the chosen tool on the tile under the cursor. A route follows the cursor by itself. */
  useTool(): void {
    if (this.tool.value === "start") this.act("startAtCursor");
    if (this.tool.value === "route") this.show();
    if (this.tool.value === "edit") this.act({ edit: this.brush.value });
  }

  diagram(): Promise<string> {
    return this.#engine.diagram();
  }

  /** The grid as it is now, in the puzzle's own format. */
  grid(): Promise<Blob> {
    return this.#engine.download("txt", false);
  }

  /** An animation takes seconds, so files are made by another engine. */
  async download(format: Format, hidesCount: boolean): Promise<Blob> {
    const actions = this.#pose();
    const text = await (await this.grid()).text();
    return withEngine(async (engine) => {
      await engine.open(text, actions);
      return engine.download(format, hidesCount);
    });
  }

  redraw(): void {
    this.#isStale = true;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    queueMicrotask(() => this.#drawUntilFresh());
  }

  /** The actions that bring a new explorer to this one's start, cursor and route. */
  #pose(): Action[] {
    const { start, cursor } = this.status.value;
    const actions: Action[] = [{ startAt: start }, { putCursor: cursor }];
    return this.tool.value === "route" ? [...actions, "toggleRoute"] : actions;
  }

  async #drawUntilFresh(): Promise<void> {
    try {
      while (this.#isStale) {
        this.#isStale = false;
        const began = performance.now();
        await this.#draw();
        if (this.status.value.isPlaying) {
          await new Promise(requestAnimationFrame);
          // After a spell in a hidden tab, carry on from where the light was.
          this.act({ tick: Math.min((performance.now() - began) / 1000, 1) });
        }
      }
    } catch (thrown) {
      this.refusal.value = problemOf(thrown);
    }
    this.#isDrawing = false;
  }

  async #draw(): Promise<void> {
    const actions = this.#queue.splice(0);
    const shot = this.onPicture && this.camera.shot.value;
    const showsCursor = this.showsCursor.value;
    const viewport = shot && { view: viewOf(shot), density: shot.density, showsCursor };
    const frame = await this.#engine.frame(actions, this.pointer.value, viewport);
    // Saved before it is shown, so that what was seen is never lost.
    if (actions.some(changesTiles)) this.onEdited?.(await this.#engine.edits());
    batch(() => {
      this.status.value = frame.status;
      if (frame.refusal) this.refusal.value = frame.refusal;
    });
    if (frame.picture && shot) this.onPicture?.(frame.picture, shot);
  }
}

function changesTiles(action: Action): boolean {
  return typeof action === "string" ? action === "undo" || action === "redo" : "edit" in action;
}
