// Files from the user, and for them.

/** Unlike `file.text()`, this heeds a byte order mark, and so reads what PowerShell writes. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject({ reason: "that file could not be read" });
    reader.readAsText(file);
  });
}

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the file only after asking where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
