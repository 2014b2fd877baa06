import { expect, it } from 'vitest'
import { NOT_YET, type SyncStatus } from '@/model/syncStatus'
import { type Mark, markOf, withRevocation } from './syncMark'

it.each<[Partial<SyncStatus>, Mark]>([
  [{ phase: 'synced' }, 'synced'],
  [{ phase: 'connecting' }, 'connecting'],
  [{ phase: 'connecting', waiting: 2 }, 'waiting'],
  [{ phase: 'offline', waiting: 2 }, 'offline'],
  [{ phase: 'offline', trouble: 'too-many' }, 'waiting'],
  [{ phase: 'offline', trouble: 'unauthorized' }, 'stuck'],
  [{ phase: 'waiting', progress: { kind: 'fetching', done: 1, of: 9 } }, 'fetching'],
  [{ phase: 'waiting', progress: { kind: 'fetching', done: 1, of: 9 }, trouble: 'disk-full' }, 'stuck'],
])('the mark for %j is %s', (status, mark) => {
  expect(markOf({ ...NOT_YET, ...status })).toBe(mark)
})

it.each<[Partial<SyncStatus>, boolean, Mark]>([
  [{ phase: 'offline' }, true, 'stuck'],
  [{ phase: 'connecting' }, true, 'stuck'],
  [{ phase: 'waiting' }, true, 'waiting'],
  [{ phase: 'offline' }, false, 'offline'],
])('the mark for %j, revoked when last heard: %s, is %s', (status, wasRevoked, mark) => {
  expect(markOf(withRevocation({ ...NOT_YET, ...status }, wasRevoked))).toBe(mark)
})
