import * as z from 'zod/mini'
import { idSchema } from '@/model/fields'
import { Denied, PROTOCOL_VERSION } from '@/model/protocol'
import { GM_RIGHTS, type Rights } from '@/model/rights'
import { type Admission, DEVICE_NAME_LENGTH, type DeviceInfo, type ServerInfo } from '@/model/serverApi'
import { FORMAT_VERSION } from '@/model/terms'
import { version } from '../../../package.json'
import { isAllowedOrigin } from '../access/callers'
import { cancelCode, invite, isSameCode, redeem, setupCodeOf } from '../access/codes'
import { addDevice, type Device, isPlayer } from '../access/Devices'
import { RateLimiter } from '../access/RateLimiter'
import type { Core } from '../Core'
import { addFamily, eraseFamily } from '../families/familyRows'
import { type Api, bodyOf, type Call, callerOf } from './Api'
import { ration } from './gate'

export const nameSchema = z
  .string()
  .check(z.trim(), z.minLength(1), z.maxLength(DEVICE_NAME_LENGTH), z.regex(/^\P{Cc}*$/u))
const code = z.string().check(z.maxLength(100))
const role = z.enum(['gm', 'hero'])
const heroes = z.array(idSchema).check(z.maxLength(100))

export const PAIRING_BODIES = {
  family: z.object({ setupCode: z.optional(code), deviceName: nameSchema }),
  invitation: z.object({ name: nameSchema, role, heroes: z.optional(heroes) }),
  join: z.object({ code }),
  change: z.partial(z.object({ name: nameSchema, role, heroes })),
}

function rightsOf({ role, heroes = [] }: Pick<Rights, 'role'> & Partial<Rights>): Rights {
  if (role === 'gm') return GM_RIGHTS
  if (heroes.length === 0) throw new Denied('malformed', 'A hero’s device needs at least one of "heroes".')
  return { role, heroes: [...new Set(heroes)] }
}

function admissionOf({ device, token }: { device: Device; token: string }): Admission {
  const { familyId, id, role, heroes } = device
  return { familyId, deviceId: id, token, role: role === 'gm' ? 'gm' : 'hero', heroes }
}

export function infoOf({ id, name, role, heroes, createdAt, syncedAt }: Device): DeviceInfo {
  return { id, name, role, heroes, createdAt, syncedAt }
}

/** How a family comes to the server, how its devices come and go, and how it leaves. */
export function addPairingRoutes(api: Api, { options, limits, clock, database, devices, rooms }: Core): void {
  const [guesses, signups] = [new RateLimiter(limits.guesses), new RateLimiter(limits.signups)]

  /** A guess is counted before it is tried, so that many sent at once gain nothing. */
  async function guess<Prize>(
    call: Call,
    attempt: () => Promise<Prize | null>,
    wrong: string,
  ): Promise<Prize> {
    ration(call, guesses, call.get('address'), 'wrong codes')
    const prize = await attempt()
    if (!prize) throw new Denied('wrong-code', wrong)
    guesses.giveBack(call.get('address'))
    return prize
  }

  async function deviceNamedIn(call: Call, { familyId }: Device): Promise<Device> {
    const device = (await devices.ofFamily(familyId)).find(({ id }) => id === call.req.param('id'))
    if (!device) throw new Denied('not-found', 'The family has no such device.')
    return device
  }

  api.get('/server', (call) =>
    call.json<ServerInfo>({
      name: 'chorebound',
      version,
      protocol: PROTOCOL_VERSION,
      format: FORMAT_VERSION,
      openSignup: options.openSignup,
      allowsOrigin: isAllowedOrigin(call.env.incoming, options),
      now: clock(),
    }),
  )

  api.post('/families', async (call) => {
    const { setupCode = '', deviceName } = await bodyOf(call, PAIRING_BODIES.family)
    const isRight = async (): Promise<boolean> => isSameCode(setupCode, await setupCodeOf(database))
    if (!options.openSignup)
      await guess(call, isRight, 'That is not the set-up code that the server printed.')
    ration(call, signups, call.get('address'), 'new families')
    const added = await database.transaction(async (queries) =>
      addDevice(queries, await addFamily(queries, clock()), { ...GM_RIGHTS, name: deviceName }, clock()),
    )
    return call.json(admissionOf(added), 201)
  })

  api.delete('/family', async (call) => {
    const { familyId } = callerOf(call, 'gm')
    await eraseFamily(database, familyId)
    await rooms.changed(familyId)
    await database.scrub?.()
    return call.body(null, 204)
  })

  api.post('/pairings', async (call) => {
    const { familyId, id } = callerOf(call, 'gm')
    const { name, ...rights } = await bodyOf(call, PAIRING_BODIES.invitation)
    return call.json(await invite(database, familyId, { name, ...rightsOf(rights) }, id, clock()), 201)
  })

  api.post('/pairings/cancel', async (call) => {
    const { familyId } = callerOf(call, 'gm')
    await cancelCode(database, familyId, (await bodyOf(call, PAIRING_BODIES.join)).code)
    return call.body(null, 204)
  })

  api.post('/devices', async (call) => {
    const body = await bodyOf(call, PAIRING_BODIES.join)
    const attempt = (): ReturnType<typeof redeem> => redeem(database, body.code, clock())
    return call.json(admissionOf(await guess(call, attempt, 'That code is wrong, used or too old.')), 201)
  })

  api.get('/devices', async (call) => {
    const { familyId } = callerOf(call, 'gm')
    return call.json({ devices: (await devices.ofFamily(familyId)).map(infoOf) })
  })

  api.patch('/devices/:id', async (call) => {
    const caller = callerOf(call, 'gm')
    const device = await deviceNamedIn(call, caller)
    const { name = device.name, ...rights } = await bodyOf(call, PAIRING_BODIES.change)
    const changed = { ...device, name, ...(isPlayer(device) && rightsOf({ ...device, ...rights })) }
    if (device.id === caller.id && changed.role !== 'gm') {
      throw new Denied('forbidden', 'Change this device’s role from another Game Master’s device.')
    }
    await devices.change(changed)
    await rooms.changed(device.familyId)
    return call.json(infoOf(changed))
  })

  api.delete('/devices/:id', async (call) => {
    const isOwn = call.get('caller')?.id === call.req.param('id')
    const device = await deviceNamedIn(call, isOwn ? callerOf(call, 'gm', 'hero') : callerOf(call, 'gm'))
    await devices.revoke(device)
    await rooms.changed(device.familyId)
    return call.body(null, 204)
  })
}
