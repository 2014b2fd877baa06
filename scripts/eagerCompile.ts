import type { Plugin } from 'vite'

/**
 * Chromium caches a module's bytecode after its first run, with only the functions that had run by
 * then. A first visit shows the welcome page, so every later launch would compile the portal again.
 * This first line has it compile the whole entry file, off the main thread, and so cache all of it.
 */
export function eagerCompile(): Plugin {
  return {
    name: 'chorebound:eager-compile',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
        }
      },
    },
  }
}
