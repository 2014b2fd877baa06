import * as z from 'zod/mini'
import type { Admission, DeviceInfo, Invitation, ServerInfo } from '@/model/serverApi'
import { PAIRING_BODIES } from '../http/pairingRoutes'
import { inPath, type Route } from './Route'

const milliseconds = z.number().check(z.describe('Milliseconds since 1970.'))

const serverInfo = z.object({
  name: z.literal('chorebound'),
  version: z.string(),
  protocol: z.int(),
  format: z.int(),
  openSignup: z.boolean(),
  allowsOrigin: z.boolean(),
  now: milliseconds,
}) satisfies z.ZodMiniType<ServerInfo>

const admission = z.object({
  familyId: z.string(),
  deviceId: z.string(),
  token: z.string().check(z.describe('Given only this once.')),
  role: z.enum(['gm', 'hero']),
  heroes: z.array(z.string()),
}) satisfies z.ZodMiniType<Admission>

const invitation = z.object({
  code: z.string(),
  expiresAt: milliseconds,
  seconds: z.number(),
}) satisfies z.ZodMiniType<Invitation>

export const deviceInfo = z.object({
  id: z.string(),
  name: z.string(),
  role: z.enum(['gm', 'hero', 'api-read', 'api-gm', 'calendar']),
  heroes: z.array(z.string()),
  createdAt: milliseconds,
  syncedAt: z.nullable(milliseconds).check(z.describe('When it last synced, or for a token was last used.')),
}) satisfies z.ZodMiniType<DeviceInfo>

const ofDevice = { id: inPath('The id of a device, a token or a calendar address.') }
const NO_DEVICE = '`not-found`: the family has no such device.'

export const PAIRING_ROUTES: Route[] = [
  {
    id: 'getServer',
    method: 'get',
    path: '/server',
    summary: 'Say what this server is',
    roles: [],
    answers: { 200: { description: 'Its versions, and whom it lets in.', content: serverInfo } },
  },
  {
    id: 'addFamily',
    method: 'post',
    path: '/families',
    summary: 'Make room for a family',
    description: 'The caller becomes its first Game Master device, and then sends it over the sync socket.',
    roles: [],
    body: PAIRING_BODIES.family,
    answers: { 201: { description: 'The first device.', content: admission } },
    refusals: { 403: '`wrong-code`: that is not the set-up code.' },
  },
  {
    id: 'eraseFamily',
    method: 'delete',
    path: '/family',
    summary: 'Erase the family from the server',
    roles: ['gm'],
    answers: { 204: { description: 'It is gone, with its devices, tokens and files.' } },
  },
  {
    id: 'invite',
    method: 'post',
    path: '/pairings',
    summary: 'Make a code for one more device',
    roles: ['gm'],
    body: PAIRING_BODIES.invitation,
    answers: { 201: { description: 'A code that is good once.', content: invitation } },
  },
  {
    id: 'cancelCode',
    method: 'post',
    path: '/pairings/cancel',
    summary: 'End a code before its time',
    roles: ['gm'],
    body: PAIRING_BODIES.join,
    answers: { 204: { description: 'It no longer works.' } },
  },
  {
    id: 'join',
    method: 'post',
    path: '/devices',
    summary: 'Join a family with a code',
    roles: [],
    body: PAIRING_BODIES.join,
    answers: { 201: { description: 'The new device.', content: admission } },
    refusals: {
      403: '`wrong-code`: the code is wrong, used or too old.',
      409: '`too-many-devices`: the family has no room for another.',
    },
  },
  {
    id: 'listDevices',
    method: 'get',
    path: '/devices',
    summary: 'List the family’s devices, tokens and calendar addresses',
    roles: ['gm'],
    answers: { 200: { description: 'Oldest first.', content: z.object({ devices: z.array(deviceInfo) }) } },
  },
  {
    id: 'changeDevice',
    method: 'patch',
    path: '/devices/:id',
    summary: 'Change a device’s name, role or heroes',
    description: 'Of a token or a calendar address, only the name changes.',
    roles: ['gm'],
    parameters: ofDevice,
    body: PAIRING_BODIES.change,
    answers: { 200: { description: 'The device as it now is.', content: deviceInfo } },
    refusals: { 404: NO_DEVICE },
  },
  {
    id: 'revoke',
    method: 'delete',
    path: '/devices/:id',
    summary: 'Revoke a device, a token or a calendar address',
    description: 'A hero’s device may revoke only itself.',
    roles: ['gm', 'hero'],
    parameters: ofDevice,
    answers: { 204: { description: 'It no longer works, and its connection is cut.' } },
    refusals: { 404: NO_DEVICE },
  },
]
