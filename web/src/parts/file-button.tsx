import type { ComponentChildren } from "preact";

interface Props {
  takes?: "files" | "folder";
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ takes, onFiles, children }: Props) {
  const take = (input: HTMLInputElement) => {
    onFiles([...(input.files ?? [])]);
    // So that the same file can be chosen again, after it has been put right.
    input.value = "";
  };
  return (
    <label class="button">
      {children}
      <input
        type="file"
        class="unseen"
        multiple={takes === "files"}
        {...{ webkitdirectory: takes === "folder" }}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
