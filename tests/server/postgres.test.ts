import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { FAMILY_DOCUMENT } from '@/model/documents'
import { GM_RIGHTS } from '@/model/rights'
import { backup } from '@/server/commands/backup'
import { restore } from '@/server/commands/restore'
import { openDatabase } from '@/server/db/open'
import { redisBus } from '@/server/families/redisBus'
import { sweepLeftovers } from '@/server/files/leftovers'
import { archiveHero, eraseHero } from '@/services/gm/heroes'
import { Company } from '@/sync/Company'
import { found } from '../support/family'
import { aFamilyOn, allInStep, type Device, until } from '../sync/support/device'
import { aCalendar, aJpeg, ask, giveGold, putFile } from './support/api'
import { chorebound, serve } from './support/command'
import { aLivedInServer } from './support/livedIn'
import { notesAt, writeNote } from './support/notes'
import { plainClient } from './support/plainClient'
import { aPushService } from './support/pushService'
import {
  aServer,
  clientOf,
  heroRights,
  newFamilyOn,
  pair,
  tempFolder,
  type TestServer,
} from './support/server'
import {
  aRedis,
  databaseBeside,
  freePort,
  hasServices,
  type Service,
  startPostgres,
} from './support/services'
import { NodeSocket } from './support/socket'
import { tablesIn } from './support/tables'

describe.skipIf(!hasServices())('with PostgreSQL and Redis', () => {
  let postgres: Service
  let redis: Service
  beforeAll(async () => {
    redis = await (await aRedis()).start()
    postgres = await startPostgres()
  })
  afterAll(() => Promise.all([postgres?.remove(), redis?.remove()]))

  const aStorage = async () => ({ data: tempFolder(), databaseUrl: await databaseBeside(postgres.url) })

  /** They start together, on an empty database. */
  async function twoNodes(redisUrl: string | null = redis.url) {
    const { databaseUrl } = await aStorage()
    const options = { databaseUrl, redisUrl }
    return Promise.all([0, 1].map(async () => aServer({ ...options, port: await freePort() })))
  }

  async function splitFamily([one, two]: TestServer[]) {
    const phone = await aFamilyOn(one)
    return { phone, tablet: await phone.invite('tablet', heroRights('ada', 'ben', 'cy'), two.url) }
  }

  /** A claim crosses one way and its approval the other, with no device told to look. */
  async function play({ phone, tablet }: { phone: Device; tablet: Device }, hero: string) {
    await tablet.commit((family) => family.claim(hero))
    const claim = await until(() => found(phone.family.card(hero).claim))
    await phone.commit((family) => family.approve(claim.id))
    await until(() => expect(tablet.family.balance(hero).gp).toBeGreaterThan(0))
    expect(tablet.family.balance(hero)).toEqual(phone.family.balance(hero))
  }

  /** From here on, only a ring tells a node of the other's changes. */
  function stopLooking(nodes: TestServer[]) {
    for (const { core } of nodes) vi.spyOn(core.rooms, 'look').mockResolvedValue()
  }

  /** Rings for a family that isn't there, until both nodes are heard by a bus, and that bus by both. */
  async function ringing(nodes: TestServer[], url: string) {
    const [bus, heard] = [redisBus(url, () => {}), new Set<string>()]
    bus.onRing((id) => heard.add(id))
    const spies = nodes.map(({ core }) => vi.spyOn(core.rooms.of('probe'), 'refresh'))
    await until(() => {
      bus.ring('probe')
      nodes.forEach(({ core }, index) => void core.rooms.changed(`node-${index}`))
      expect(heard.size).toBe(2)
      for (const spy of spies) expect(spy).toHaveBeenCalled()
    })
    await bus.close()
  }

  describe('two nodes', () => {
    it('send a notice once between them', async () => {
      const [nodes, service] = [await twoNodes(), await aPushService()]
      for (const { options } of nodes) options.pushHosts = [service.host]
      const { phone, tablet } = await splitFamily(nodes)
      const mailbox = service.mailbox()
      const { endpoint, keys } = mailbox
      const wishes = { writer: 'phone', quiet: null, waiting: true, heroes: [] }
      await clientOf(phone.pairing).call('PUT', 'push', { endpoint, keys, ...wishes })
      await tablet.commit((family) => family.claim())
      await tablet.synced()
      for (let round = 0; round < 3; round++) {
        await Promise.all(nodes.map(({ running }) => running.notifier.round()))
        for (const node of nodes) node.at += 60_000
      }
      expect(mailbox.take()).toMatchObject([{ topic: 'waiting', count: 1 }])
    })

    it('show siblings to each other in the Vale', async () => {
      const [one, two] = await twoNodes()
      const phone = await newFamilyOn(one)
      const both = [phone, await pair(phone, heroRights('ben'), two.url)].map(
        (each) => new Company(each, NodeSocket),
      )
      onTestFinished(() => both.forEach((company) => company.close()))
      both[0].share({ heroId: 'ada' })
      both[1].share({ heroId: 'ben' })
      await until(() =>
        expect(both.map((company) => company.others())).toEqual([[{ heroId: 'ben' }], [{ heroId: 'ada' }]]),
      )
    })

    it('agree by the ring alone, also after one is restarted', async () => {
      const nodes = await twoNodes()
      expect(nodes[1].setupCode).toBe(nodes[0].setupCode)
      stopLooking(nodes)
      await ringing(nodes, redis.url)
      const family = await splitFamily(nodes)
      await play(family, 'ada')

      await nodes[1].stop()
      await family.phone.commit((each) => each.approve(each.claim('ben')))
      await family.phone.synced()
      await nodes[1].start()
      stopLooking(nodes)
      await ringing(nodes, redis.url)
      family.tablet.syncer?.retry()
      await until(() => expect(family.tablet.family.balance('ben').gp).toBeGreaterThan(0))
      await play(family, 'cy')
    })

    it('agree while Redis is away, at the start or later, say so once, and ring again when it is back', async () => {
      const own = await aRedis()
      onTestFinished(() => own.remove())
      const nodes = await twoNodes(own.url)
      const told = (...starts: string[]) =>
        until(() => {
          const news = starts.map((start) => expect.stringMatching(`^Redis is ${start}`))
          for (const { faults } of nodes) expect(faults).toEqual(news)
        })
      const family = await splitFamily(nodes)
      await play(family, 'ada')
      await told('away')
      await own.start()
      await told('away', 'back')
      await own.stop()
      await play(family, 'ben')
      await own.start()
      await told('away', 'back', 'away', 'back')
      stopLooking(nodes)
      await ringing(nodes, own.url)
      await play(family, 'cy')
      for (const { faults } of nodes) expect(faults.splice(0).join()).not.toContain(new URL(own.url).password)
    })

    it('lose none of the writes that both take at once, through compaction', async () => {
      const nodes = await twoNodes()
      const { phone, tablet } = await splitFamily(nodes)
      const pairings = []
      for (const { url } of [...nodes, ...nodes]) pairings.push(await pair(phone.pairing, GM_RIGHTS, url))
      const written: string[] = []
      await Promise.all([
        tablet.commit((family) => family.claim('ada')),
        phone.commit((family) => family.claim('ben')),
        ...pairings.map(async (pairing, writer) => {
          const client = await plainClient(pairing)
          for (let count = 0; count < 30; count++) {
            await writeNote(client, FAMILY_DOCUMENT, `${writer}-${count}`)
            written.push(`${writer}-${count}`)
          }
        }),
      ])
      for (const pairing of pairings.slice(0, 2))
        expect((await notesAt(pairing)).sort()).toEqual(written.sort())
      // Those that only listened have been sent every one.
      for (const device of [phone, tablet])
        await until(() => expect(device.record?.setAside.length).toBe(120))
      await allInStep(phone, tablet)
      expect(tablet.family.state.claim.size).toBe(2)
      expect(tablet.family.state.claim).toEqual(phone.family.state.claim)
    })

    it.each(['by the ring', 'with no Redis'])(
      'cut a device that was revoked at the other, %s',
      async (how) => {
        const nodes = await twoNodes(how === 'by the ring' ? redis.url : null)
        if (how === 'by the ring') {
          stopLooking(nodes)
          await ringing(nodes, redis.url)
        }
        const gm = await newFamilyOn(nodes[0])
        const other = await pair(gm, heroRights('ada'), nodes[1].url)
        const { line } = await plainClient(other)
        await clientOf(gm).revoke(other.deviceId)
        expect(await line.ended).toMatchObject({ code: 'unauthorized' })
      },
    )

    it('outlast a restart of the database, while a device keeps its write as waiting', async () => {
      const nodes = await twoNodes()
      const family = await splitFamily(nodes)
      const { phone, tablet } = family
      const health = async () => (await fetch(`${nodes[1].url}healthz`)).status
      await postgres.stop()
      onTestFinished(async () => void (await postgres.start()))
      await tablet.commit((each) => each.claim('ada'))
      await until(() => expect(tablet.status).toMatchObject({ waiting: 1, trouble: 'server-error' }))
      expect(await health()).toBe(503)
      await postgres.start()
      expect(await health()).toBe(200)
      tablet.syncer?.retry()
      await until(() => found(phone.family.card('ada').claim))
      await play(family, 'ben')
      for (const fault of nodes.flatMap(({ faults }) => faults.splice(0))) {
        expect(String(fault)).toMatch(/^Error: PostgreSQL: /)
      }
    })
  })

  describe('the database', () => {
    async function aDatabase() {
      const database = await openDatabase(await aStorage())
      onTestFinished(() => database.close())
      await database.run('CREATE TABLE things (name TEXT PRIMARY KEY, size BIGINT, data BLOB)')
      return database
    }

    it('takes the SQL, and gives the values and the order, that SQLite does', async () => {
      const database = await aDatabase()
      const data = Uint8Array.of(9, 0, 255, 92, 9).subarray(1, 4)
      for (const name of ['~', 'a', 'B'])
        await database.run('INSERT INTO things VALUES (?, ?, ?)', [name, 2 ** 50, data])
      expect(await database.all('SELECT name FROM things ORDER BY name')).toEqual(
        ['B', 'a', '~'].map((name) => ({ name })),
      )
      expect(
        await database.all(`SELECT '?' AS "TEXT?", SUM(size) AS sum FROM things WHERE name <> ?`, ['a']),
      ).toEqual([{ 'TEXT?': '?', sum: 2 ** 51 }])
      expect(await database.all('SELECT size, data FROM things LIMIT 1')).toEqual([
        { size: 2 ** 50, data: Buffer.of(0, 255, 92) },
      ])
    })

    it('names a full disk and text that it can’t keep, and never calls an undone transaction saved', async () => {
      const database = await aDatabase()
      const add = 'INSERT INTO things (name) VALUES (?)'
      await expect(database.run('DO $$ BEGIN RAISE disk_full; END $$')).rejects.toMatchObject({
        code: 'disk-full',
      })
      await expect(database.run(add, ['a\0'])).rejects.toMatchObject({ code: 'malformed' })
      const careless = database.transaction(async (queries) => {
        await queries.run(add, ['a'])
        await queries.run(add, ['a']).catch(() => {})
      })
      await expect(careless).rejects.toThrow('rolled back')
      expect(await database.all('SELECT name FROM things')).toEqual([])
    })

    it('shows a snapshot nothing that is written while it reads', async () => {
      const database = await aDatabase()
      const seen = await database.snapshot(async (read) => {
        const names = []
        for await (const { name } of read('migrations')) names.push(name)
        await database.run("INSERT INTO things (name) VALUES ('late')")
        for await (const { name } of read('things')) names.push(name)
        return names
      })
      expect(seen).toContain('families')
      expect(seen).not.toContain('late')
    })
  })

  it('two nodes pay a repeated grant once, keep one calendar address, and share and sweep files', async () => {
    const nodes = await twoNodes()
    const phone = await aFamilyOn(nodes[0])
    const holders = [...nodes, ...nodes].map(({ url }) => ({ ...phone.pairing, server: url }))
    const grants = await Promise.all(holders.map((holder) => giveGold(holder, 'key')))
    for (const { status, json } of grants) expect([status, json]).toEqual([200, grants[0].json])
    expect((await ask(holders[1], 'GET /heroes/ada')).json.gp).toBe(7)
    const calendars = await Promise.all(holders.map((holder) => aCalendar(holder)))
    const statuses = await Promise.all(calendars.map(async ({ get }) => (await get()).status))
    expect(statuses.sort()).toEqual([200, 401, 401, 401])
    await Promise.all(holders.map((holder) => putFile(holder, 'a', 'live/hero/ada')))
    expect((await ask(holders[1], 'GET /files/a?document=live/hero/ada')).bytes).toEqual(aJpeg())

    await phone.commit((family) => family.must(archiveHero, { heroId: 'ada', archived: true }))
    await phone.commit((family) => family.must(eraseHero, { heroId: 'ada' }), true)
    await phone.synced()
    await Promise.all(nodes.map(({ core }) => sweepLeftovers(core)))
    expect(await nodes[0].core.database.all('SELECT name FROM files')).toEqual([])
  })

  it('a backup moves families from SQLite to PostgreSQL and back, row for row', async () => {
    const { server: first, phone } = await aLivedInServer()
    await first.stop()
    const [middle, last] = [await aStorage(), { data: tempFolder(), databaseUrl: null }]
    const file = join(tempFolder(), 'backup')
    const tables = await tablesIn(first.options)
    expect(Object.keys(tables).filter((name) => tables[name].length === 0)).toEqual(['codes'])
    for (const [from, to] of [
      [first.options, middle],
      [middle, last],
    ]) {
      await backup(from, file, true)
      await restore(to, file, false)
      expect(await tablesIn(to)).toEqual(tables)
    }
    await restore(middle, file, true)
    expect(await tablesIn(middle)).toEqual(tables)
    phone.pairing = { ...phone.pairing, server: (await aServer(middle)).url }
    const laptop = await (await phone.synced()).invite('laptop')
    expect(laptop.family.balance().gp).toBeGreaterThan(0)
  })

  it('the built command serves from them, stops cleanly, and prints no password', async () => {
    const storage = await aStorage()
    const { url, setupCode, stop } = await serve(storage.data, [], {
      DATABASE_URL: storage.databaseUrl,
      REDIS_URL: redis.url,
    })
    await aFamilyOn({ url, setupCode })
    const wrong = storage.databaseUrl.replace('@', 'x@')
    const ends = await Promise.all([
      stop(),
      chorebound(storage, 'pair'),
      chorebound({ ...storage, databaseUrl: wrong }, 'pair'),
      chorebound({ ...storage, databaseUrl: postgres.url }, 'pair'),
    ])
    expect(ends).toMatchObject([
      { status: 0, stdout: expect.stringContaining('kept in PostgreSQL'), stderr: '' },
      { status: 0, stdout: expect.stringContaining('Test family') },
      {
        status: 1,
        stderr: expect.stringMatching(/^chorebound: .*DATABASE_URL.*password authentication failed.*\n$/),
      },
      { status: 1, stderr: expect.stringContaining('No server has kept anything in') },
    ])
    for (const service of [postgres, redis])
      expect(JSON.stringify(ends)).not.toContain(new URL(service.url).password)
  })
})
