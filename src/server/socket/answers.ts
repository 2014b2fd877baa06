import { type Answers, Denied, PROTOCOL_VERSION, type Standing, type SyncRequest } from '@/model/protocol'
import { FORMAT_VERSION } from '@/model/terms'
import type { Core } from '../Core'
import type { Member } from '../families/Audience'
import type { GenerationLog } from '../families/GenerationLog'
import { historyOf, presentOf } from '../families/instalments'
import { unpack } from '../families/parcels'
import type { Room } from '../families/Room'
import { checkAwareness } from './awareness'

/** An older format still syncs: the app sets newer rows aside, and asks to be updated. */
function checkVersions({ protocol, format }: { protocol: number; format: number }): void {
  if (protocol < PROTOCOL_VERSION) throw new Denied('update-app', 'The app is too old for this server.')
  if (protocol > PROTOCOL_VERSION || format > FORMAT_VERSION) {
    throw new Denied('update-server', 'The server is too old for this app.')
  }
}

/** Reads outside the room's turns, so that a device which joins holds up no other. */
async function readFrom<Result>(
  room: Room,
  member: Member,
  read: (log: GenerationLog) => Promise<Result>,
): Promise<Standing & Result> {
  const standing = await room.standing(member)
  if (!standing.generation) throw new Denied('no-family-yet', 'The family has not arrived yet.')
  const result = await read(room.logOf(standing.generation))
  const { generation } = await room.standing(member)
  if (generation !== standing.generation) throw new Denied('replaced', 'The family has just been restored.')
  return { ...standing, ...result }
}

export async function answer(
  core: Core,
  member: Member,
  request: SyncRequest,
): Promise<Answers[keyof Answers]> {
  const { familyId, role, heroes } = member.device
  if (request.type === 'ping') return null
  const room = core.rooms.of(familyId)
  switch (request.type) {
    case 'hello':
      checkVersions(request)
      return { ...(await room.standing(member)), rights: { role, heroes } }
    case 'aware':
      checkAwareness(request.update, member.device)
      core.rooms.passAwareness(member, request.update)
      return null
    case 'present':
      return readFrom(room, member, async (log) => {
        // A record that the server can't open is sent whole.
        const reading = await core.records.read(familyId).catch(() => null)
        return presentOf(log, member.device, reading?.closedThrough ?? null)
      })
    case 'history':
      return readFrom(room, member, async (log) => {
        if (log.generation === request.generation) return historyOf(log, request.before)
        throw new Denied('replaced', 'The family has been restored from a backup since.')
      })
    case 'follow':
      await room.follow(member, request.generation, request.after)
      return null
    case 'write':
      await room.write(member, request.generation, {
        deltas: unpack(request.updates),
        purge: !!request.purge,
      })
      return null
  }
  if (role !== 'gm') throw new Denied('forbidden', 'Only a Game Master’s device may replace the family.')
  if (request.type === 'switch') return room.switchTo(member, request)
  await room.stage(member, request.generation, unpack(request.updates))
  return null
}
