/**
 * Whether the browser has promised to keep the family's data. With `best-effort` it may clear the
 * data when the disk fills. Over plain HTTP it can't be asked, which is `unsupported`.
 */
export type Persistence = 'persistent' | 'best-effort' | 'unsupported'

async function ask(method: 'persist' | 'persisted'): Promise<Persistence> {
  try {
    return (await navigator.storage[method]()) ? 'persistent' : 'best-effort'
  } catch {
    return 'unsupported'
  }
}

export function readPersistence(): Promise<Persistence> {
  return ask('persisted')
}

/** Firefox puts the question to the user and waits, so nothing else should wait for this. */
export function requestPersistence(): Promise<Persistence> {
  return ask('persist')
}
