import { NO_PASS, type Pass } from '@/services/hero/codes'
import { readSettings, writeSettings } from './device'
import { writeLocal } from './local'

/**
 * A device has one pass, good in the tab that earned it. Both halves are needed: a copied tab shares
 * its `sessionStorage`, and must still lock when the first one does.
 */
export const PASS_KEY = 'chorebound.pass'
const TAB_KEY = 'chorebound.tab'

/** A name for this tab that outlasts a reload, where the browser allows that. */
export function nameOfTab(fresh: string): string {
  try {
    const name = sessionStorage.getItem(TAB_KEY) ?? fresh
    sessionStorage.setItem(TAB_KEY, name)
    return name
  } catch {
    return fresh
  }
}

/** `known` stands when nothing could be saved. */
export function readPass(tab: string, known: Pass): Pass {
  const { tab: owner, ...pass } = readSettings(PASS_KEY, { ...known, tab })
  return owner === tab ? pass : NO_PASS
}

/** One that can't be written is removed, since the old one would be read in its place. */
export function writePass(tab: string, pass: Pass): void {
  if (!writeSettings(PASS_KEY, { ...pass, tab })) writeLocal(PASS_KEY, null)
}

/** Whose pass the device has, in whichever tab. */
export const holderOfPass = (): string => readSettings(PASS_KEY, NO_PASS).heroId
