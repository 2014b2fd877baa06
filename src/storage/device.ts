import type { Day, Instant } from '@/model/terms'
import type { WrongTries } from '@/services/gm/lock'
import { readLocal, writeLocal } from './local'
import type { Space } from './spaces'

/** What belongs to this device, and is never merged or backed up. */
export interface DeviceSettings {
  id: string
  space: Space
  muted: boolean
  /** A free fight shows each move's seated way. */
  seated: boolean
  theme: 'auto' | 'light' | 'dark'
  /** For the grown-ups' pages, and heroes who have none. Empty follows the browser. */
  language: string
}

/** What this device knows of one family. */
export interface DeviceNotes {
  latestDay: Day
  /** The time, as last seen during a Trusted Hour. Otherwise 0. */
  trustSeenAt: Instant
  wrongTries: number
  wrongTryAt: Instant
  /** Wrong picture codes, by hero. */
  codeTries: Record<string, WrongTries> | null
  stayUnlocked: boolean
  lastBackupAt: Instant
  /** This device's id on a server that last turned it away. */
  revokedAs: string
}

export const DEVICE_KEY = 'chorebound.device'
export const notesKey = (space: Space): string => `chorebound.${space}.notes`

export const NO_NOTES: DeviceNotes = {
  latestDay: '',
  trustSeenAt: 0,
  wrongTries: 0,
  wrongTryAt: 0,
  codeTries: null,
  stayUnlocked: false,
  lastBackupAt: 0,
  revokedAs: '',
}

/** Each field that is missing, or of the wrong type, keeps its fallback. */
export function readSettings<Settings extends object>(key: string, fallback: Settings): Settings {
  try {
    const saved = JSON.parse(readLocal(key) ?? '{}') as Record<string, unknown>
    const fitting = Object.entries(fallback).filter(([name, value]) => typeof saved[name] === typeof value)
    return { ...fallback, ...Object.fromEntries(fitting.map(([name]) => [name, saved[name]])) }
  } catch {
    return { ...fallback }
  }
}

export const writeSettings = (key: string, settings: object): boolean =>
  writeLocal(key, JSON.stringify(settings))
