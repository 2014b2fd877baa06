import { documentOfFile, type FileContent, type FileRef, isSoundFile } from '@/model/files'
import { API_PATH, Denied } from '@/model/protocol'
import type { Rights } from '@/model/rights'
import type { Admission, DeviceInfo, ErrorBody, Invitation, ServerInfo } from '@/model/serverApi'
import { Unreachable } from './Unreachable'

const ANSWER_WITHIN_MS = 15_000
const FILE_WITHIN_MS = 90_000

export type DeviceProfile = Rights & { name: string }

function failureIn(json: unknown): Denied | Unreachable {
  const { error } = (json ?? {}) as Partial<ErrorBody>
  return error?.code ? new Denied(error.code, error.message) : new Unreachable()
}

/** A server's HTTP routes. Each call rejects with `Denied` or `Unreachable`. */
export class ServerClient {
  constructor(
    /** With a slash at its end. */
    readonly server: string,
    private readonly token?: string,
  ) {}

  async call<Result = void>(method: string, path: string, body?: unknown): Promise<Result> {
    const response = await fetch(this.server + API_PATH + path, {
      method,
      headers: {
        ...(this.token && { Authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { 'Content-Type': 'application/json' }),
      },
      body: body === undefined ? null : JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    }).catch(() => null)
    if (response?.status === 204) return undefined as Result
    // A static host or a proxy answers with a page.
    const json: unknown = await response?.json().catch(() => null)
    if (response?.ok && json) return json as Result
    throw failureIn(json)
  }

  private async callFile(method: string, file: FileRef, content?: FileContent): Promise<Response> {
    const path = `files/${encodeURIComponent(file.id)}?document=${documentOfFile(file)}`
    const response = await fetch(this.server + API_PATH + path, {
      method,
      headers: { Authorization: `Bearer ${this.token}`, ...(content && { 'Content-Type': content.type }) },
      body: content?.data ?? null,
      signal: AbortSignal.timeout(FILE_WITHIN_MS),
    }).catch(() => null)
    if (response?.status === (content ? 204 : 200)) return response
    throw failureIn(await response?.json().catch(() => null))
  }

  async putFile(file: FileRef, content: FileContent): Promise<void> {
    await this.callFile('PUT', file, content)
  }

  async getFile(file: FileRef): Promise<FileContent> {
    const response = await this.callFile('GET', file)
    const data = new Uint8Array(await response.arrayBuffer().catch(() => new ArrayBuffer(0)))
    const content = { type: response.headers.get('Content-Type') ?? '', data }
    if (!isSoundFile(content)) throw new Unreachable()
    return content
  }

  async info(): Promise<ServerInfo> {
    const info = await this.call<Partial<ServerInfo>>('GET', 'server')
    if (info.name !== 'chorebound') throw new Unreachable()
    return info as ServerInfo
  }

  addFamily(setupCode: string, deviceName: string): Promise<Admission> {
    return this.call('POST', 'families', { setupCode, deviceName })
  }

  eraseFamily(): Promise<void> {
    return this.call('DELETE', 'family')
  }

  invite(profile: DeviceProfile): Promise<Invitation> {
    return this.call('POST', 'pairings', profile)
  }

  cancelCode(code: string): Promise<void> {
    return this.call('POST', 'pairings/cancel', { code })
  }

  join(code: string): Promise<Admission> {
    return this.call('POST', 'devices', { code })
  }

  async devices(): Promise<DeviceInfo[]> {
    return (await this.call<{ devices: DeviceInfo[] }>('GET', 'devices')).devices
  }

  changeDevice(id: string, change: Partial<DeviceProfile>): Promise<DeviceInfo> {
    return this.call('PATCH', `devices/${id}`, change)
  }

  revoke(id: string): Promise<void> {
    return this.call('DELETE', `devices/${id}`)
  }
}
