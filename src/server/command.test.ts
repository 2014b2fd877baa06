import { expect, test } from 'vitest'
import { readCommand, UserError } from './command'

test('serve listens on this computer only, at port 8080', () => {
  expect(readCommand(['serve'], {})).toEqual({ name: 'serve', port: 8080, host: '127.0.0.1' })
})

test('options win over the environment, which wins over the defaults', () => {
  const env = { CHOREBOUND_PORT: '9000', CHOREBOUND_HOST: '0.0.0.0' }
  expect(readCommand(['serve'], env)).toEqual({ name: 'serve', port: 9000, host: '0.0.0.0' })
  expect(readCommand(['serve', '--port=0', '--host', '::1'], env)).toEqual({
    name: 'serve',
    port: 0,
    host: '::1',
  })
})

test.each([
  [[], 'help'],
  [['-h'], 'help'],
  [['serve', '--help'], 'help'],
  [['--version'], 'version'],
])('%j asks for %s', (args, name) => {
  expect(readCommand(args, {})).toEqual({ name })
})

test.each([
  ['serve --port abc', '--port must be a whole number from 0 to 65535, not "abc".'],
  ['serve --port 65536', 'not "65536"'],
  ['serve --port -1', 'not "-1"'],
  ['serve --port 80.5', 'not "80.5"'],
  ['serve --port', '--port needs a value.'],
  ['serve --host --port 1', '--host needs a value.'],
  ['serve --host=', '--host needs a value.'],
  ['serve --prot 80', 'Unknown option "--prot".'],
  ['serve 9000', 'Unexpected argument "9000".'],
  ['sevre', 'Unknown command "sevre".'],
  ['--port 80', 'Name a command'],
])('"%s" is refused with its cause', (line, message) => {
  const read = () => readCommand(line.split(' '), {})
  expect(read).toThrow(UserError)
  expect(read).toThrow(message)
})

test('a bad port in the environment is blamed on its variable', () => {
  expect(() => readCommand(['serve'], { CHOREBOUND_PORT: 'http' })).toThrow('CHOREBOUND_PORT must be')
})
