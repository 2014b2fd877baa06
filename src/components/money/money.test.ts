// @vitest-environment jsdom
import { expect, it } from 'vitest'
import { formatMoney } from './money'

const shown = (minor: number, code: string) => formatMoney(minor, code, 'en').replace(/\s/g, ' ')

it('shows each currency with its own minor digits', () => {
  expect([shown(123_450, 'EUR'), shown(500, 'JPY'), shown(1250, 'KWD')]).toEqual([
    '€1,234.50',
    '¥500',
    'KWD 1.250',
  ])
})

it('shows an amount whose code is unknown, or is no code at all', () => {
  expect([shown(50, 'QQQ'), shown(50, 'beans'), shown(50, '')]).toEqual(['QQQ 0.50', '0.50 beans', '0.50'])
})
