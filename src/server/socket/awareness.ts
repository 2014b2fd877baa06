import { createDecoder, readVarString, readVarUint } from 'lib0/decoding'
import { Denied } from '@/model/protocol'
import { mayPlay, type Rights } from '@/model/rights'

/** The one state in a Yjs awareness update, which is null from a device that is leaving. */
function stateIn(update: string): unknown {
  const bytes = Uint8Array.from(Buffer.from(update, 'base64'))
  const decoder = createDecoder(bytes)
  try {
    const [states] = [readVarUint(decoder), readVarUint(decoder), readVarUint(decoder)]
    const state: unknown = JSON.parse(readVarString(decoder))
    if (states === 1 && decoder.pos === bytes.length) return state
  } catch {
    // Refused below.
  }
  throw new Denied('malformed', 'The update must be a Yjs awareness update of one state.')
}

/** A device may show only a hero that it plays. What else the state holds is for its readers to check. */
export function checkAwareness(update: string, rights: Rights): void {
  const state = stateIn(update) as { heroId?: unknown } | null
  if (state === null) return
  if (typeof state.heroId !== 'string' || !mayPlay(rights, state.heroId))
    throw new Denied('forbidden', 'This device doesn’t play that hero.')
}
