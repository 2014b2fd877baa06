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
 * False if that sheet was dismissed.
 */
export async function saveFile(name: string, blob: Blob): Promise<boolean> {
  const { appleMobile, installed } = installState()
  const files = appleMobile && installed ? [new File([blob], name, { type: blob.type })] : null
  try {
    if (files && navigator.canShare?.({ files })) return await navigator.share({ files }).then(() => true)
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false
    // Safari refuses the sheet when the tap was some seconds ago.
  }
  download(name, blob)
  return true
}
