/**
 * A doorbell between nodes: a ring says only which family to look at again. Nodes also look by themselves,
 * so a ring that is lost costs a moment and nothing else.
 */
export interface Bus {
  ring(familyId: string): void
  onRing(listener: (familyId: string) => void): void
  /** Where a hero is in the Vale. It is never saved, so this is its only way to another node. */
  pass(familyId: string, awareness: string): void
  onPass(listener: (familyId: string, awareness: string) => void): void
  close(): Promise<void>
}

/** For a server of one node. */
export const NO_BUS: Bus = {
  ring: () => {},
  onRing: () => {},
  pass: () => {},
  onPass: () => {},
  close: async () => {},
}
