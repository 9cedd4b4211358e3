import type { ComponentChildren } from "preact";

interface Props {
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ onFile, children }: Props) {
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again, after it has been put right.
    input.value = "";
  };
  return (
    <label class="button">
      {children}
      <input type="file" class="unseen" onChange={({ currentTarget }) => take(currentTarget)} />
    </label>
  );
}
