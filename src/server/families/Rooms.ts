import type { Devices } from '../access/Devices'
import { type Database, placeholders } from '../db/Database'
import type { Member } from './Audience'
import type { Bus } from './Bus'
import { type FamilyRow, SELECT_FAMILIES } from './familyRows'
import { Room, type Written } from './Room'

const CLOSE_AFTER_MS = 120_000
/** Every look asks for this many families, so that the database prepares one statement for them all. */
const LOOK_AT = 100

/** The families that this node has open. */
export class Rooms {
  private readonly open = new Map<string, { room: Room; usedAt: number }>()
  private readonly listeners: ((what: Written) => void)[] = []

  constructor(
    private readonly database: Database,
    private readonly devices: Devices,
    private readonly bus: Bus,
    private readonly familyBytes: number,
  ) {
    bus.onRing(
      (familyId) =>
        void this.open
          .get(familyId)
          ?.room.refresh()
          .catch(() => {}),
    )
    bus.onPass((familyId, update) => this.open.get(familyId)?.room.audience.relayAwareness(update, null))
  }

  /** Not to be kept, unless by one of its audience: an empty room is closed. */
  of(familyId: string): Room {
    const { database, devices, familyBytes } = this
    const room =
      this.open.get(familyId)?.room ??
      new Room(familyId, { database, devices, familyBytes, written: (what) => this.tell(what) })
    this.open.set(familyId, { room, usedAt: performance.now() })
    return room
  }

  /** Called once for each write, on the node that saved it. The listener must not throw. */
  onWritten(listener: (what: Written) => void): void {
    this.listeners.push(listener)
  }

  /** The family's devices have changed, or it is gone. Resolves once this node has cut whom it must. */
  async changed(familyId: string): Promise<void> {
    this.bus.ring(familyId)
    await this.open.get(familyId)?.room.refresh()
  }

  /** Tells the family's other devices, on any node, where a hero is in the Vale. */
  passAwareness(sender: Member, update: string): void {
    const { familyId } = sender.device
    const { audience } = this.of(familyId)
    if (!audience.has(sender)) return
    audience.relayAwareness(update, sender)
    this.bus.pass(familyId, update)
  }

  /** Finds what the bus didn't tell of, and lets go of what is not in use. */
  async look(): Promise<void> {
    for (const [id, { room, usedAt }] of this.open) {
      if (performance.now() - usedAt < CLOSE_AFTER_MS) continue
      if (room.audience.isEmpty && room.turns.isIdle) this.open.delete(id)
    }
    const rooms = Array.from(this.open.values(), ({ room }) => room).filter(
      ({ audience }) => !audience.isEmpty,
    )
    for (let start = 0; start < rooms.length; start += LOOK_AT)
      await this.lookAt(rooms.slice(start, start + LOOK_AT))
  }

  private async lookAt(rooms: Room[]): Promise<void> {
    const ids = Array.from({ length: LOOK_AT }, (_, index) => rooms[index]?.familyId ?? '')
    const rows = await this.database.all<FamilyRow>(
      `${SELECT_FAMILIES} WHERE id IN (${placeholders(ids)})`,
      ids,
    )
    const markOf = (family?: FamilyRow): string => `${family?.epoch}/${family?.seq}/${family?.roster}`
    const marks = new Map(rows.map((row) => [row.id, markOf(row)]))
    const behind = rooms.filter(({ familyId, family }) => marks.get(familyId) !== markOf(family))
    await Promise.all(behind.map((room) => room.refresh()))
  }

  private tell(what: Written): void {
    this.of(what.familyId)
    this.bus.ring(what.familyId)
    for (const listener of this.listeners) listener(what)
  }
}
