import { useLines } from '@/components/play/lines'
import { line } from '@/services/lines'
import type { Kin } from '@/services/vale/company/siblings'
import { isChild } from '@/services/vale/tag/round'

const { text } = useLines()

export const tagWords = (key: string, args?: Record<string, string | number>): string =>
  text(line(`valeTag.${key}`, args))

/** A village child or a hero. */
export interface Named {
  id: string
  name: string
}

export const named = (id: string, kin: Kin): Named => ({
  id,
  name: isChild(id) ? text(line(`valePeople.names.${id}`)) : (kin.get(id)?.name ?? ''),
})
