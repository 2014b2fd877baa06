import { expect, test } from 'vitest'
import { describeAddress } from './address'

const lines = (address: string, base: string) =>
  describeAddress({ address, port: 8080, family: '' }, base, () => ['192.0.2.7']).split('\n')

test('the address includes the base, and brackets an IPv6 host', () => {
  expect(lines('::1', '/sub/')[0]).toBe('Chorebound is ready at http://[::1]:8080/sub/')
})

test('listening everywhere shows addresses that can be typed, and the limit of plain HTTP', () => {
  expect(lines('0.0.0.0', '/')).toEqual([
    'Chorebound is ready at http://127.0.0.1:8080/',
    'On your network: http://192.0.2.7:8080/',
    'Other devices need HTTPS to install the app or open it offline.',
    'Press Ctrl+C to stop.',
  ])
})
