import type { CDPSession } from '@playwright/test'

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } }
  nodes: number[]
  strings: string[]
}

/** The debugger's own note of each request, which a family's browser doesn't keep. */
const DEBUGGERS = 'blink::NetworkResourcesData'

/**
 * What a page holds, in MB. Compiled code is counted apart: the browser goes on optimising
 * whatever runs often, which is no leak.
 */
export async function heapOf(session: CDPSession): Promise<{ data: number; code: number }> {
  const chunks: string[] = []
  const keep = ({ chunk }: { chunk: string }) => void chunks.push(chunk)
  await session.send('HeapProfiler.collectGarbage')
  session.on('HeapProfiler.addHeapSnapshotChunk', keep)
  await session.send('HeapProfiler.takeHeapSnapshot')
  session.off('HeapProfiler.addHeapSnapshotChunk', keep)

  const { snapshot, nodes, strings } = JSON.parse(chunks.join('')) as HeapSnapshot
  const { node_fields: fields, node_types: types } = snapshot.meta
  const heap = { data: 0, code: 0 }
  for (let at = 0; at < nodes.length; at += fields.length) {
    const read = (field: string) => nodes[at + fields.indexOf(field)]!
    if (!strings[read('name')]!.startsWith(DEBUGGERS))
      heap[types[0][read('type')] === 'code' ? 'code' : 'data'] += read('self_size') / 1e6
  }
  return heap
}
