/** Text that keeps its lines, and so may scroll. */
export function Monospaced({ label, children }: { label: string; children: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <figure class="monospaced" aria-label={label} tabIndex={0}>
      <pre>{children}</pre>
    </figure>
  );
}
