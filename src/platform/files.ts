import { installState } from './install'

/** Safari reads the blob only after its "Download?" question has been answered. */
const KEEP_BLOB_MS = 10 * 60 * 1000

function download(name: string, blob: Blob): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(blob)
  link.download = name
  document.body.append(link)
  link.click()
  link.remove()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS)
}

/**
 * Hands a file to the browser's downloads, which never say whether it was kept. In the installed app
 * on iOS a download can end in a preview with no way back, so there it goes to the share sheet.
 */
export function saveFile(name: string, blob: Blob): void {
  const { appleMobile, installed } = installState()
  const files = appleMobile && installed ? [new File([blob], name, { type: blob.type })] : null
  if (!files || !navigator.canShare?.({ files })) return download(name, blob)
  navigator.share({ files }).catch((error: unknown) => {
    // Safari refuses the sheet when the tap was some seconds ago.
    const wasDismissed = error instanceof DOMException && error.name === 'AbortError'
    if (!wasDismissed) download(name, blob)
  })
}
