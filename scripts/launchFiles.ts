import type { Plugin, Rolldown } from 'vite'

const HINT = '//# allFunctionsCalledOnLoad\n'

const isShell = (chunk: Rolldown.OutputChunk): boolean =>
  chunk.moduleIds.some((id) => id.endsWith('src/app/shell.ts'))

const chunksIn = (bundle: Rolldown.OutputBundle = {}): Rolldown.OutputChunk[] =>
  Object.values(bundle).filter((file) => file.type === 'chunk')

/** The shell, and what it shares with the record, which the bundler puts in a small file of its own. */
function shellChunks(bundle?: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  const chunks = chunksIn(bundle)
  const imports = chunks.find(isShell)?.imports ?? []
  return chunks.filter((chunk) => isShell(chunk) || (!chunk.isEntry && imports.includes(chunk.fileName)))
}

/** Every launch runs the entry, and then the shell. */
export function launchFiles(): Plugin {
  return {
    name: 'chorebound:launch-files',
    // Chromium compiles a function when it is first called, on the main thread, which was a quarter
    // of a launch. This first line has it compile a file whole, in the background, as it arrives.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const chunk of [...chunksIn(bundle).filter(({ isEntry }) => isEntry), ...shellChunks(bundle)])
          chunk.code = HINT + chunk.code
      },
    },
  }
}
