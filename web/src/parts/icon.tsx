/** Strokes on a square of 24. */
const PATHS = {
  solve: "M3 8h11v13M10 3l9 9",
  explain: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.01",
  test: "m8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  play: "M8 5.5v13l11-6.5z",
  pause: "M8 5v14M16 5v14",
  back: "m14 7-5 5 5 5",
  forward: "m10 7 5 5-5 5",
  plus: "M6 12h12M12 6v12",
  minus: "M6 12h12",
  zoomIn: "M4 10.5a6.5 6.5 0 1 0 0-.01M15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  zoomOut: "M4 10.5a6.5 6.5 0 1 0 0-.01M15.5 15.5 20 20M8 10.5h5",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  undo: "m9 5-4 4 4 4M5 9h9a5 5 0 0 1 0 10h-3",
  redo: "m15 5 4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  class?: string;
  onClick(): void;
}

export function IconButton({ icon, label, onClick, class: kind = "" }: ButtonProps) {
  return (
    <button
      type="button"
      class={`square ${kind}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
