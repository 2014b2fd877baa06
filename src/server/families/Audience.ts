import type { Changes, CLOSE_CODES, ServerMessage } from '@/model/protocol'
import { isSameRights, mayRead, type Rights } from '@/model/rights'
import { type Device, isPlayer } from '../access/Devices'

/** One open connection of a device. */
export interface Member {
  device: Device & Rights
  send(message: ServerMessage): void
  cut(why: keyof typeof CLOSE_CODES): void
}

export const changesFor = ({ device }: Member, changes: Changes): Changes => ({
  ...changes,
  updates: changes.updates.filter(({ doc }) => mayRead(device, doc)),
})

/** The connections that one node has to one family, and what each is told. */
export class Audience {
  private readonly members = new Set<Member>()
  private readonly followers = new Set<Member>()
  private readonly aware = new Set<Member>()

  get isEmpty(): boolean {
    return this.members.size === 0
  }

  has(member: Member): boolean {
    return this.members.has(member)
  }

  ofDevice(id: string): Member[] {
    return [...this.members].filter(({ device }) => device.id === id)
  }

  add(member: Member): void {
    this.members.add(member)
  }

  remove(member: Member): void {
    this.members.delete(member)
    this.followers.delete(member)
    this.aware.delete(member)
  }

  follow(member: Member, soFar: Changes): void {
    if (!this.members.has(member)) return
    this.followers.add(member)
    member.send({ changes: changesFor(member, soFar) })
  }

  /** Whoever wrote the changes has them already. */
  relay(changes: Changes, writer: Member | null = null): void {
    for (const member of this.followers) {
      if (member !== writer) member.send({ changes: changesFor(member, changes) })
    }
  }

  /** Whoever sends one is sent the others'. None is kept. */
  relayAwareness(update: string, sender: Member | null): void {
    if (sender) this.aware.add(sender)
    for (const member of this.aware) if (member !== sender) member.send({ aware: update })
  }

  tellReplaced(): void {
    for (const member of this.followers) member.send({ replaced: true })
    this.followers.clear()
  }

  /** Cuts whoever is revoked, or has other rights now than when they connected. */
  holdTo(devices: Device[]): void {
    for (const member of this.members) {
      const now = devices.find(({ id }) => id === member.device.id)
      if (now && isPlayer(now) && isSameRights(now, member.device)) continue
      this.remove(member)
      member.cut(now ? 'forbidden' : 'unauthorized')
    }
  }
}
