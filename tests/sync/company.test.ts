import { toBase64 } from 'lib0/buffer'
import { expect, it, onTestFinished } from 'vitest'
import { Awareness, encodeAwarenessUpdate } from 'y-protocols/awareness'
import { Doc } from 'yjs'
import { PROTOCOL_VERSION } from '@/model/protocol'
import type { Pairing } from '@/model/rights'
import { Company } from '@/sync/Company'
import { Line } from '@/sync/Line'
import { aServer, heroRights, newFamilyOn, pair } from '../server/support/server'
import { NodeSocket } from '../server/support/socket'
import { until } from './support/device'

function inTheVale(pairing: Pairing, state: object) {
  const company = new Company(pairing, NodeSocket)
  company.share(state)
  onTestFinished(() => company.close())
  return company
}

function updateOf(state: object) {
  const awareness = new Awareness(new Doc())
  awareness.setLocalState(state)
  const update = toBase64(encodeAwarenessUpdate(awareness, [awareness.clientID]))
  awareness.destroy()
  return update
}

it('shows siblings to each other, and to no other family, until one leaves', async () => {
  const server = await aServer()
  const gm = await newFamilyOn(server)
  const stranger = inTheVale(await newFamilyOn(server), { heroId: 'cy' })
  const ada = inTheVale(await pair(gm, heroRights('ada')), { heroId: 'ada', x: 1 })
  const bo = inTheVale(await pair(gm, heroRights('bo')), { heroId: 'bo', x: 2 })
  await until(() => expect(ada.others()).toEqual([{ heroId: 'bo', x: 2 }]))

  ada.share({ heroId: 'ada', x: 5 })
  await until(() => expect(bo.others()).toEqual([{ heroId: 'ada', x: 5 }]))
  ada.close()
  await until(() => expect(bo.others()).toEqual([]))
  expect(stranger.others()).toEqual([])
})

it('refuses a hero that the device doesn’t play, and an update that is damaged or large', async () => {
  const tablet = await pair(await newFamilyOn(await aServer()), heroRights('ada'))
  const line = new Line(tablet, () => {}, NodeSocket)
  onTestFinished(() => line.close())
  await line.ready
  await line.ask({ type: 'hello', protocol: PROTOCOL_VERSION, format: 1 })
  const send = (update: string) => line.ask({ type: 'aware', update })

  await expect(send(updateOf({ heroId: 'ada' }))).resolves.toBeNull()
  await expect(send(updateOf({ heroId: 'bo' }))).rejects.toMatchObject({ code: 'forbidden' })
  await expect(send(updateOf({}))).rejects.toMatchObject({ code: 'forbidden' })
  for (const bad of [
    '',
    'a b',
    updateOf({ heroId: 'ada' }).slice(0, 12),
    updateOf({ heroId: 'ada', more: 'x'.repeat(4000) }),
  ])
    await expect(send(bad)).rejects.toMatchObject({ code: 'malformed' })
})
