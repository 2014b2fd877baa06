const openersOfSheet = new WeakMap<Element, Element[]>()

/**
 * Call it as a sheet opens, and what it gives to remove that sheet. The focus goes back to what opened the
 * sheet or, if that was in a sheet that has gone too, to what opened that one.
 */
export function sheetRemover(): (sheet: HTMLIonModalElement) => void {
  const opener = document.activeElement
  const earlier = opener?.closest('ion-modal')
  const openers = opener ? [opener, ...((earlier && openersOfSheet.get(earlier)) ?? [])] : []
  return (sheet) => {
    openersOfSheet.set(sheet, openers)
    // Ionic presents a sheet a frame after it is drawn, and throws if it has gone by then.
    sheet.present = async () => {}
    queueMicrotask(() => {
      sheet.remove()
      // Until it is dismissed, Ionic's listeners and animations keep it in memory. This role has no animation.
      void sheet.dismiss(undefined, 'gesture')
      const back = openers.find(({ isConnected }) => isConnected)
      if (back instanceof HTMLElement && document.activeElement === document.body)
        back.focus({ preventScroll: true })
    })
  }
}
