import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { GM_RIGHTS } from '@/model/rights'
import { MINUTE } from '@/services/calendar/days'
import { ServerClient } from '@/sync/ServerClient'
import { aFamilyOn, until } from '../sync/support/device'
import { plainClient } from './support/plainClient'
import { aServer, clientOf, heroRights, newFamilyOn, pair } from './support/server'

const denied = (code: string) => expect.objectContaining({ code })
const TABLET = { name: 'Ada’s tablet', ...heroRights('ada') }

describe('putting a family on a server', () => {
  it('needs the set-up code, however it is typed, which stays the same after a restart', async () => {
    const server = await aServer()
    const typed = server.setupCode.toLowerCase().replaceAll('-', ' ')
    await server.stop()
    const client = new ServerClient((await server.start()).url)
    for (const code of ['', 'AAAA-AAAA-AAAA']) {
      await expect(client.addFamily(code, 'Phone')).rejects.toEqual(denied('wrong-code'))
    }
    expect(await client.addFamily(typed, 'Phone')).toMatchObject(GM_RIGHTS)
  })

  it('needs no code where sign-up is open, but is rationed', async () => {
    const { url } = await aServer(
      { openSignup: true },
      { limits: { signups: { burst: 1, perSecond: 1e-6 } } },
    )
    expect(await new ServerClient(url).info()).toMatchObject({ openSignup: true })
    await newFamilyOn({ url, setupCode: '' })
    await expect(newFamilyOn({ url, setupCode: '' })).rejects.toEqual(denied('too-many'))
  })
})

describe('a pairing code', () => {
  it('is good once, even when it is sent twice at once', async () => {
    const gm = await newFamilyOn(await aServer())
    const { code } = await clientOf(gm).invite(TABLET)
    const tries = await Promise.allSettled([1, 2, 3].map(() => new ServerClient(gm.server).join(code)))
    expect(tries.filter(({ status }) => status === 'fulfilled')).toMatchObject([
      { value: { familyId: gm.familyId, role: 'hero', heroes: ['ada'] } },
    ])
  })

  it('is good for ten minutes', async () => {
    const server = await aServer()
    const gm = clientOf(await newFamilyOn(server))
    const joinAfter = async (ms: number) => {
      const { code } = await gm.invite(TABLET)
      server.at += ms
      return new ServerClient(server.url).join(code)
    }
    await joinAfter(10 * MINUTE - 1)
    await expect(joinAfter(10 * MINUTE)).rejects.toEqual(denied('wrong-code'))
  })

  it('ends when its own family cancels it, which leaves a newer one alone', async () => {
    const server = await aServer()
    const [gm, stranger] = [clientOf(await newFamilyOn(server)), clientOf(await newFamilyOn(server))]
    const first = await gm.invite(TABLET)
    await gm.cancelCode(first.code)
    await expect(new ServerClient(server.url).join(first.code)).rejects.toEqual(denied('wrong-code'))
    const second = await gm.invite(TABLET)
    await Promise.all([gm.cancelCode(first.code), stranger.cancelCode(second.code)])
    expect(await new ServerClient(server.url).join(second.code)).toMatchObject({ role: 'hero' })
  })

  it('goes with the device that made it', async () => {
    const gm = await newFamilyOn(await aServer())
    const lost = await pair(gm, GM_RIGHTS)
    const { code } = await clientOf(lost).invite({ name: 'Finder', ...GM_RIGHTS })
    await clientOf(gm).revoke(lost.deviceId)
    await expect(new ServerClient(gm.server).join(code)).rejects.toEqual(denied('wrong-code'))
  })

  it('can be guessed at only ten times, while paired devices go on', async () => {
    const server = await aServer({}, { limits: { guesses: { burst: 10, perSecond: 1e-6 } } })
    const gm = clientOf(await newFamilyOn(server))
    const { code } = await gm.invite(TABLET)
    const guess = (text: string) => new ServerClient(server.url).join(text).catch((error) => error.code)
    const answers = await Promise.all(Array.from({ length: 14 }, (_, index) => guess(`guess${index}`)))
    expect(answers.sort()).toEqual([...Array(4).fill('too-many'), ...Array(10).fill('wrong-code')])
    expect(await guess(code)).toBe('too-many')
    expect(await gm.devices()).toHaveLength(1)
  })
})

describe('a family’s devices', () => {
  it('are listed with when each last synced, also after a restart', async () => {
    const server = await aServer()
    const phone = await aFamilyOn(server)
    await phone.goOffline()
    const first = server.at
    server.at += MINUTE
    await plainClient(await pair(phone.pairing, heroRights('ada')))
    server.at += MINUTE
    await pair(phone.pairing, GM_RIGHTS)
    await server.stop()
    await server.start()
    await until(async () => {
      const devices = await clientOf(phone.pairing).devices()
      expect(devices.map(({ syncedAt }) => syncedAt)).toEqual([first, first + MINUTE, null])
    })
  })

  it('are cut off at once when revoked, and keep what they had not sent', async () => {
    const phone = await aFamilyOn(await aServer())
    const tablet = await phone.invite('tablet', heroRights('ada'))
    const { line } = await plainClient(tablet.pairing)
    await clientOf(phone.pairing).revoke(tablet.pairing.deviceId)
    expect(await line.ended).toEqual(denied('unauthorized'))
    await expect(plainClient(tablet.pairing)).rejects.toEqual(denied('unauthorized'))
    await tablet.commit((family) => family.claim())
    await until(() =>
      expect(tablet.status).toMatchObject({ phase: 'offline', trouble: 'unauthorized', waiting: 1 }),
    )

    await tablet.goOffline()
    tablet.pairing = await pair(phone.pairing, heroRights('ada'))
    await tablet.synced()
    await until(() => expect(phone.family.glance()).toEqual(['Dishes: waiting']))
  })

  it('can’t be changed or revoked by another family', async () => {
    const server = await aServer()
    const [{ deviceId }, other] = [await newFamilyOn(server), clientOf(await newFamilyOn(server))]
    await expect(other.revoke(deviceId)).rejects.toEqual(denied('not-found'))
    await expect(other.changeDevice(deviceId, { name: 'Mine' })).rejects.toEqual(denied('not-found'))
  })

  it('have tokens and codes that the server keeps only as hashes', async () => {
    const server = await aServer({ databaseUrl: null })
    const gm = await newFamilyOn(server)
    const { code } = await clientOf(gm).invite(TABLET)
    const { data } = server.options
    const saved = readdirSync(data)
      .map((name) => readFileSync(join(data, name), 'latin1'))
      .join()
    expect(saved).toContain(gm.deviceId)
    for (const secret of [gm.token, code, code.replace('-', '')]) expect(saved).not.toContain(secret)
  })
})

it('erasing a family cuts its devices and leaves nothing of it, and its neighbour whole', async () => {
  const server = await aServer({ databaseUrl: null })
  const phone = await aFamilyOn(server, { heroes: { ada: { name: 'Adalheidis' } } })
  const neighbour = await aFamilyOn(server, { heroes: { ada: { name: 'Brunhilde' } } })
  await clientOf(phone.pairing).eraseFamily()
  await until(() => expect(phone.status.trouble).toBe('unauthorized'))
  expect(phone.family.glance()).toEqual(['Dishes: open'])
  expect((await neighbour.invite('tablet')).family.glance()).toEqual(['Dishes: open'])
  const { data } = server.options
  const saved = readdirSync(data)
    .map((name) => readFileSync(join(data, name), 'latin1'))
    .join()
  expect([saved.includes('Adalheidis'), saved.includes('Brunhilde')]).toEqual([false, true])
})
