import { PAIRING_CODE_LENGTH, plainCode, SETUP_CODE_LENGTH } from '@/model/joinCode'
import type { Invitation, Role } from '@/model/serverApi'
import type { Instant } from '@/model/terms'
import type { Database, Queries } from '../db/Database'
import { settingOr } from '../db/settings'
import { LIMITS } from '../limits'
import { addDevice, type Device, type Profile } from './Devices'
import { hashSecret, newCode } from './secrets'

const hashCode = (typed: string): string => hashSecret(plainCode(typed))

/** Kept as it is, since the server prints it at every start. It opens no family that is already here. */
export const setupCodeOf = (queries: Queries): Promise<string> =>
  settingOr(queries, 'setup-code', () => newCode(SETUP_CODE_LENGTH))

export const isSameCode = (typed: string, code: string): boolean => hashCode(typed) === hashCode(code)

/** A device's new code takes the place of its last one, and goes with the device if that is revoked. */
export function invite(
  database: Database,
  familyId: string,
  { name, role, heroes }: Profile,
  madeBy: string | null,
  now: Instant,
): Promise<Invitation> {
  const seconds = LIMITS.codeMinutes * 60
  const invitation = { code: newCode(PAIRING_CODE_LENGTH), expiresAt: now + seconds * 1000, seconds }
  return database.transaction(async (queries) => {
    await queries.run('DELETE FROM codes WHERE expires_at <= ? OR made_by = ?', [now, madeBy])
    await queries.run(
      'INSERT INTO codes (code_hash, family, role, heroes, name, made_by, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?)',
      [hashCode(invitation.code), familyId, role, JSON.stringify(heroes), name, madeBy, invitation.expiresAt],
    )
    return invitation
  })
}

/** A code that is already used or gone is no fault. */
export async function cancelCode(queries: Queries, familyId: string, typed: string): Promise<void> {
  await queries.run('DELETE FROM codes WHERE code_hash = ? AND family = ?', [hashCode(typed), familyId])
}

/** Uses the code up, and adds the device that it stood for. Null when it is wrong, used or too old. */
export function redeem(
  database: Database,
  typed: string,
  now: Instant,
): Promise<{ device: Device; token: string } | null> {
  return database.transaction(async (queries) => {
    const [code] = await queries.all<{ family: string; role: Role; heroes: string; name: string }>(
      'DELETE FROM codes WHERE code_hash = ? AND expires_at > ? RETURNING family, role, heroes, name',
      [hashCode(typed), now],
    )
    if (!code) return null
    return addDevice(queries, code.family, { ...code, heroes: JSON.parse(code.heroes) as string[] }, now)
  })
}
