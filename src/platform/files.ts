/** Safari reads the blob only after its "Download?" question has been answered. */
const KEEP_BLOB_MS = 10 * 60 * 1000

/** Hands a file to the browser's downloads. The browser never says whether it was kept. */
export function saveFile(name: string, blob: Blob): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(blob)
  link.download = name
  document.body.append(link)
  link.click()
  link.remove()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS)
}
