/** Files to and from the player's computer, which may not be the kernel's. */
import { h } from "./dom";

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function chooseFile(chosen: (file: File) => void): void {
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && chosen(input.files[0]));
  input.click();
}

/** Unlike `file.text()`, this also reads the UTF-16 that Windows may have saved it in. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
