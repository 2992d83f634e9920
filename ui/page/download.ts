/** A browser needs the address only until the download has begun. */
const KEPT_MS = 60_000;

/** Hands a file to the browser, to be saved among the downloads. */
export function download(name: string, content: string | Uint8Array): void {
  // A phone offers to keep a picture among the photos only if it is told that it is one.
  const type = name.endsWith(".gif") ? "image/gif" : "application/octet-stream";
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEPT_MS);
}
