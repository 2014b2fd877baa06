import type { Line } from '@/model/line'

export const line = (key: string, args?: Line['args']): Line => (args ? { key, args } : { key })

/** Gives a key's words. The argument `n` chooses between `one | many`. */
export type Translate = (key: string, args: Record<string, string | number>) => string

/** Only the two games' own keys count, so that a delver or a pet who is called "@home" keeps that name. */
const KEY = /^@((?:depths|vale)\w*\.[\w.-]+)$/

export function lineText({ key, args = {} }: Line, translate: Translate): string {
  const spelled = Object.entries(args).map(([name, value]): [string, string | number] => {
    const inner = typeof value === 'string' ? KEY.exec(value)?.[1] : undefined
    return [name, inner ? translate(inner, {}) : value]
  })
  return translate(key, Object.fromEntries(spelled))
}
