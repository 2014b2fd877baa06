import { i18n } from '@/locales'
import type { Line } from '@/model/line'
import { lineText, type Translate } from '@/services/lines'

export interface Lines {
  text(line: Line): string
  /** A saved log may hold lines from another version, which this one has no words for. */
  isKnown(line: Line): boolean
  /** Assist's explanation of a line, if it has one. */
  why(line: Line): string | null
}

/** The Depths and the Vale are in English, whose plurals and numbers they keep on a page in another language. */
const translate: Translate = (key, args) =>
  i18n.global.t(key, args, { locale: 'en', ...(typeof args.n === 'number' && { plural: args.n }) })

export function useLines(): Lines {
  const text = (line: Line): string => lineText(line, translate)
  const isKnown = ({ key }: Line): boolean => i18n.global.te(key, 'en')
  function why(line: Line): string | null {
    const reason = { ...line, key: `${line.key}Why` }
    return isKnown(reason) ? text(reason) : null
  }
  return { text, isKnown, why }
}
