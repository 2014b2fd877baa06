import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
}

/** What the command prints once it listens. The first address always works on this computer. */
export function describeAddress(
  { address, port }: AddressInfo,
  base: string,
  network = networkAddresses,
): string {
  const url = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}${base}`
  const everywhere = address === '0.0.0.0' || address === '::'
  const lines = [`Chorebound is ready at ${url(everywhere ? '127.0.0.1' : address)}`]
  if (everywhere) lines.push(...network().map((host) => `On your network: ${url(host)}`))
  if (address.startsWith('127.') || address === '::1') {
    lines.push('To open it on other devices, add --host 0.0.0.0.')
  } else {
    lines.push('Other devices need HTTPS to install the app or open it offline.')
  }
  return [...lines, 'Press Ctrl+C to stop.'].join('\n')
}
