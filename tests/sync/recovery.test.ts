import { cpSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { SECRETS_DOCUMENT } from '@/model/documents'
import { GM_RIGHTS } from '@/model/rights'
import { addQuests } from '@/services/gm/compendium'
import { grant } from '@/services/gm/grants'
import { archiveHero, eraseHero } from '@/services/gm/heroes'
import { EMPTY_UPDATE } from '@/storage/RowDocument'
import { snapshotKey } from '@/storage/snapshot'
import { aServer, clientOf, heroRights, type TestServer, tempFolder } from '../server/support/server'
import { aQuest } from '../support/builders'
import type { TestFamily } from '../support/family'
import { aFamilyOn, allInStep, Device, until } from './support/device'

const give = (gp: number) => (family: TestFamily) =>
  family.must(grant, { heroId: 'ada', direction: 'give', reward: { xp: 0, gp, ap: 0 }, reason: 'Kind' })

async function savedText({ vault, space }: Device): Promise<string> {
  vault.flushSnapshot()
  const updates = (await vault.disk.read('')).map(({ data }) => Buffer.from(data).toString())
  return [...updates, localStorage.getItem(snapshotKey(space))].join()
}

describe('a device that changes role', () => {
  it('loses the secrets and its unsent verdict as a hero’s, and the verdict never arrives later', async () => {
    const phone = await aFamilyOn(await aServer())
    const tablet = await phone.invite('tablet')
    const { hash } = tablet.family.state.secret.get('pin')!
    await tablet.goOffline()
    await tablet.commit((family) => family.approve(family.claim()))
    const change = (rights: typeof GM_RIGHTS) =>
      clientOf(phone.pairing).changeDevice(tablet.pairing.deviceId, rights)

    await change(heroRights('ada'))
    await tablet.synced()
    expect([tablet.pairing.role, (await tablet.documents())[SECRETS_DOCUMENT]]).toEqual(['hero', []])
    expect(await savedText(tablet)).not.toContain(hash)
    expect(await tablet.commit(give(5))).toMatchObject({ refusal: { code: 'not-on-this-device' } })
    expect(await tablet.commit((family) => family.claim('ben'))).toMatchObject({ ok: false })

    await change(GM_RIGHTS)
    await until(() => expect([tablet.pairing.role, tablet.family.state.secret.size]).toEqual(['gm', 2]))
    await allInStep(tablet, phone)
    for (const { family } of [phone, tablet]) expect(family.glance()).toEqual(['Dishes: waiting'])
  })
})

describe('a server that has gone back to an older copy of its data', () => {
  /** Gives a function that puts the data back as it is now, as a restore would. */
  async function keep(server: TestServer) {
    const data = tempFolder()
    await server.stop()
    cpSync(server.options.data, data, { recursive: true })
    await server.start()
    return async (isTold: boolean) => {
      await server.stop()
      server.options.data = data
      await server.start()
      if (isTold) await server.core.database.run("UPDATE families SET epoch = 'restored'")
    }
  }

  it.each([true, false])('is given back what it lost (with a new epoch: %s)', async (isTold) => {
    const server = await aServer({ databaseUrl: null })
    const phone = await aFamilyOn(server)
    const tablet = await phone.invite('tablet', heroRights('ada'))
    const goBack = await keep(server)
    await tablet.commit((family) => family.claim())
    await phone.commit(give(7))
    await allInStep(tablet, phone)
    await Promise.all([tablet.goOffline(), phone.goOffline()])
    await goBack(isTold)
    await tablet.synced()
    await phone.commit(give(1))
    await allInStep(phone, tablet)
    for (const { family } of [phone, tablet, await phone.invite('new')]) {
      expect([family.glance(), family.balance().gp]).toEqual([['Dishes: waiting'], 8])
    }
  })

  it('is given back a restore that it lost', async () => {
    const server = await aServer({ databaseUrl: null })
    const phone = await aFamilyOn(server)
    const backup = await phone.documents()
    await phone.commit(give(50))
    await phone.synced()
    const goBack = await keep(server)
    await phone.vault.restore(backup)
    await phone.commit(give(2))
    await phone.synced()
    await phone.goOffline()
    await goBack(true)
    await phone.synced()
    expect((await phone.invite('new')).family.balance().gp).toBe(2)
  })
})

describe('a device whose own record is', () => {
  it('damaged takes the server’s, and keeps what it did before and after the repair', async () => {
    const phone = await aFamilyOn(await aServer())
    const laptop = await phone.invite('laptop')
    await phone.commit((family) => family.claim('ben'))
    await allInStep(phone, laptop)
    await laptop.goOffline()
    await laptop.commit(give(3))
    const head = (await laptop.vault.disk.head())!
    const doc = `${head.generation}/month/2026-09/hero/ben`
    await laptop.vault.disk.write(head, {
      head,
      updates: [{ doc, data: new Uint8Array([7, 7]), whole: true }],
    })
    await laptop.vault.reload()
    expect(laptop.record?.head.link?.stage).toBe('adrift')
    await laptop.commit(give(4))

    await allInStep(laptop, phone)
    for (const { family } of [phone, laptop]) {
      expect([family.balance().gp, family.glance('ben')]).toEqual([7, ['Dishes: waiting']])
    }
  })

  it('refused by the server takes the server’s, and writes again what it had not sent', async () => {
    const phone = await aFamilyOn(await aServer())
    await phone.goOffline()
    await phone.commit(give(3))
    const head = (await phone.vault.disk.head())!
    const deltas = [{ doc: 'live/no-such-document', data: EMPTY_UPDATE }]
    await phone.vault.disk.write(head, { head, updates: [], outgoing: { deltas, purge: false } })
    await phone.commit(give(4))
    await phone.synced()
    expect(phone.record?.head.link?.copiedAt).toBeGreaterThan(0)
    expect((await phone.invite('new')).family.balance().gp).toBe(7)
  })

  it('lost gets it all back, and its rebuilt family never reaches the others', async () => {
    const phone = await aFamilyOn(await aServer())
    await phone.commit((family) => family.approve(family.claim()))
    const laptop = await (await phone.synced()).invite('laptop')
    await laptop.goOffline()
    await laptop.vault.close()
    await laptop.vault.disk.destroy()
    const reopened = Object.assign(new Device('laptop', laptop.at, laptop.space), { pairing: laptop.pairing })
    await allInStep(reopened, phone)
    expect(await reopened.documents()).toEqual(await phone.documents())
    expect([phone.family.balance().gp, phone.family.state.grant.size]).toEqual([5, 0])
  })
})

it('two tabs of one device both sync, and either can be closed', async () => {
  const phone = await aFamilyOn(await aServer())
  const one = await phone.invite('tablet')
  const two = Object.assign(new Device('tablet', one.at, one.space), { pairing: one.pairing }).goOnline()
  await Promise.all([
    one.commit((family) => family.claim('ada')),
    two.commit((family) => family.claim('ben')),
  ])
  await until(() => expect(phone.family.state.claim.size).toBe(2))
  await one.goOffline()
  await phone.commit(give(6))
  await one.commit((family) => family.claim('cy'))
  await until(() => expect([one.family.balance().gp, phone.family.state.claim.size]).toEqual([6, 3]))
})

it('a family at its limit keeps writes waiting, still hears of others’, and sends once there is room', async () => {
  const server = await aServer({ familyMegabytes: 1 })
  const phone = await aFamilyOn(server)
  const tablet = await phone.invite('tablet', heroRights('ada'))
  await server.core.database.run('UPDATE families SET bytes = 1000000')
  await server.core.rooms.changed(phone.pairing.familyId)
  await tablet.commit((family) => family.claim())
  await until(() =>
    expect(tablet.status).toMatchObject({ phase: 'waiting', waiting: 1, trouble: 'family-full' }),
  )
  await phone.commit(give(2))
  await until(() => expect(tablet.family.balance().gp).toBe(2))

  await server.stop()
  server.options.familyMegabytes = 2
  await server.start()
  await allInStep(tablet, phone)
  expect(phone.family.glance()).toEqual(['Dishes: waiting'])
})

it.each([
  [1_500_000, { phase: 'synced', trouble: null }],
  [2_100_000, { phase: 'waiting', trouble: 'family-full' }],
])('with %i bytes kept of 1 MB, erasing a hero ends as %j', async (bytes, status) => {
  const server = await aServer({ familyMegabytes: 1 })
  const phone = await aFamilyOn(server)
  await phone.commit((family) => family.must(archiveHero, { heroId: 'cy', archived: true }))
  await phone.synced()
  await server.core.database.run(`UPDATE families SET bytes = ${bytes}`)
  await server.core.rooms.changed(phone.pairing.familyId)
  await phone.commit((family) => family.must(eraseHero, { heroId: 'cy' }), true)
  await (status.trouble ? until(() => expect(phone.status.trouble).not.toBeNull()) : phone.synced())
  expect(phone.status).toMatchObject(status)
})

it('an erased hero leaves no trace on the server, or on a device that was offline', async () => {
  const server = await aServer()
  const phone = await aFamilyOn(server, { heroes: { cy: { name: 'Cyprianus' } } })
  const tablet = await phone.invite('tablet', heroRights('ada'))
  await tablet.goOffline()
  await phone.commit((family) => family.must(archiveHero, { heroId: 'cy', archived: true }))
  await phone.synced()
  expect(await savedText(tablet)).toContain('Cyprianus')
  await phone.commit((family) => family.must(eraseHero, { heroId: 'cy' }), true)
  await allInStep(phone, tablet)
  const rows = await server.core.database.all<{ data: Uint8Array }>('SELECT data FROM updates')
  const texts = [rows.map(({ data }) => Buffer.from(data).toString()).join(), await savedText(tablet)]
  expect(texts.map((text) => [text.includes('Ben'), text.includes('Cyprianus')])).toEqual([
    [true, false],
    [true, false],
  ])
})

it('the log is compacted on the server and on devices, and one that was away still gets it all', async () => {
  const server = await aServer()
  const phone = await aFamilyOn(server)
  const [near, away] = [await phone.invite('near'), await phone.invite('away')]
  await away.goOffline()
  for (let gp = 1; gp <= 105; gp++) {
    await phone.commit(give(1))
    await vi.waitFor(() => expect(near.family.balance().gp).toBe(gp), { timeout: 60_000, interval: 1 })
  }
  await until(async () =>
    expect((await server.core.database.all('SELECT seq FROM updates')).length).toBeLessThan(30),
  )
  expect((await near.vault.disk.read('')).length).toBeLessThan(90)
  await phone.commit((family) => family.must(addQuests, { plans: [aQuest({ title: 'Room' })] }))
  await allInStep(phone, away)
  expect(await away.documents()).toEqual(await phone.documents())
})
