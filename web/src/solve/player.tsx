// Play, step and scrub.

import { useRef } from "preact/hooks";
import type { Action } from "../engine/types.ts";
import type { Session } from "../grid/session.ts";
import { IconButton } from "../parts/icon.tsx";

export function Player({ session }: { session: Session }) {
  const { step, duration, isPlaying, speed } = session.status.value;
  const act = (action: Action) => () => session.act(action);
  return (
    <div class="player">
      <p class="quiet">{`Step ${step} of ${duration}`}</p>
      <p class="quiet">{`${speed} a second`}</p>
      <Scrubber session={session} />
      <div class="row">
        <IconButton
          class="primary"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          onClick={act("togglePlaying")}
        />
        <IconButton icon="back" label="Step back" onClick={act({ step: -1 })} />
        <IconButton icon="forward" label="Step on" onClick={act({ step: 1 })} />
      </div>
      <div class="row">
        <IconButton icon="minus" label="Slower" onClick={act("slower")} />
        <IconButton icon="plus" label="Faster" onClick={act("faster")} />
      </div>
    </div>
  );
}

function Scrubber({ session }: { session: Session }) {
  const { step, duration } = session.status.value;
  // On a large grid the light lags, and must not pull the thumb back out of the user's hand.
  const wanted = useRef(step);
  if (!session.isSeeking) wanted.current = step;
  const seek = (to: number) => {
    wanted.current = to;
    session.act({ seek: to });
  };
  return (
    <input
      type="range"
      aria-label="Step"
      max={duration}
      value={wanted.current}
      onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
    />
  );
}
