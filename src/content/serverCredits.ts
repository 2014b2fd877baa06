import type { LICENCES } from './credits'

const names = (list: string): string[] => list.trim().split(/\s+/)

/** The packages in the built server, and SQLite beside it. `tests/server/package.test.ts` compares them with the build. */
export const SERVER_CREDITS: readonly { licence: keyof typeof LICENCES; packages: string[] }[] = [
  {
    licence: 'MIT',
    packages: names(`
      @hocuspocus/common @hocuspocus/server @hono/node-server @ioredis/commands agent-base asn1.js
      async-mutex bn.js debug fflate has-flag hono http_ece https-proxy-agent ioredis jwa jws kleur lib0
      libsql ms papaparse pg pg-cloudflare pg-connection-string pg-pool pg-protocol pg-types pgpass
      postgres-array postgres-bytea postgres-date postgres-interval proxy-agent-negotiate
      read-excel-file redis-errors safe-buffer safer-buffer standard-as-callback supports-color ws xtend
      y-protocols y-utility yjs zod`),
  },
  { licence: 'ISC', packages: names('inherits minimalistic-assert pg-int8 split2') },
  { licence: 'Apache-2.0', packages: names('denque ecdsa-sig-formatter') },
  { licence: 'MPL-2.0', packages: names('ical.js web-push') },
  { licence: 'BSD-3-Clause', packages: names('buffer-equal-constant-time') },
]
