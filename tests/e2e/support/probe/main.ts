// The least app that uses src/platform/updates.ts. It builds in a moment, so a test can have two versions.
import { holdUpdates, watchForUpdates } from '../../../../src/platform/updates'

const busy = document.querySelector<HTMLInputElement>('#busy')!
const apply = document.querySelector<HTMLButtonElement>('#apply')!
const updates = watchForUpdates(() => (apply.hidden = false))
let release = () => {}

apply.onclick = () => updates.apply()
busy.onchange = () => (busy.checked ? (release = holdUpdates()) : release())
document.querySelector<HTMLButtonElement>('#load')!.onclick = async () => {
  document.querySelector('output')!.value = (await import('./lazy')).text
}
