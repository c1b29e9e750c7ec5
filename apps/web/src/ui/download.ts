/** Long enough for a browser that first asks where to put the file. */
const DOWNLOAD_LASTS = 300_000;

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS);
}
