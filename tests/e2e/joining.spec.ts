import { aQuest, PIN } from '@tests/support/builders'
import { aFamily } from '@tests/support/family'
import { expectAccessible, SIZES, unlock } from './support/app'
import { anotherDevice, linkFor, moveFamily, SERVER_PAGE, showCode } from './support/pairing'
import { button, openFamily } from './support/seed'
import { expect, test } from './support/server'

test.use({ viewport: SIZES.phone })

test('a family moves to a server, and a device joins, is revoked and joins again', async ({
  page: phone,
  browser,
  request,
  server,
}) => {
  const tablet = await anotherDevice(browser, server)
  const sheet = phone.locator('ion-modal')

  await test.step('the family moves, but not with a wrong set-up code', async () => {
    await openFamily(phone, aFamily({ quests: [aQuest({ title: 'Feed the cat' })] }), SERVER_PAGE)
    await expect(phone.getByLabel('Server address')).toHaveValue(`127.0.0.1:${server.port}`)
    await phone.getByLabel('Set-up code').fill('3333-3333-3333')
    await button(phone, 'Move our family').click()
    await expect(phone.getByRole('alert')).toContainText('That isn’t this server’s set-up code')
    await expectAccessible(phone)
    await moveFamily(phone, server)
  })

  await test.step('a parent’s device joins by a code typed carelessly, after a wrong one', async () => {
    const code = await showCode(phone)
    await expect(sheet.getByRole('img', { name: 'QR code' })).toBeVisible()
    await expectAccessible(phone)
    await tablet.goto('./')
    await button(tablet, 'Join our family').click()
    await expect(tablet.getByLabel('Server address')).not.toBeEmpty()
    await tablet.getByLabel('Code').fill('3333-3333')
    await button(tablet, 'Join').click()
    await expect(tablet.getByRole('alert')).toContainText('That code is wrong, used or too old')
    await expectAccessible(tablet)
    await tablet.getByLabel('Code').fill(` ${code.toLowerCase().replace('-', ' ')} `)
    await button(tablet, 'Join').click()
    await tablet.waitForURL('**/heroes')
    await expect(sheet.getByText('It has joined the family.')).toBeVisible()
    await button(sheet, 'Done').click()
  })

  await test.step('a code ends with its sheet', async () => {
    const code = await showCode(phone)
    await Promise.all([phone.waitForResponse('**/pairings/cancel'), button(sheet, 'Cancel the code').click()])
    expect((await request.post('api/v1/devices', { data: { code } })).status()).toBe(403)
  })

  await test.step('it is revoked', async () => {
    await expectAccessible(phone)
    await phone.getByRole('button', { name: /^Parent’s phone.*Last synced/ }).click()
    await button(sheet, 'Revoke…').click()
    await button(sheet, 'Revoke').click()
    await expect(phone.getByText('Parent’s phone')).toHaveCount(0)
  })

  await test.step('it joins by a link as a child’s own, with the PIN, and opens at that hero', async () => {
    await tablet.goto(linkFor(server, await showCode(phone, ['Ada'])))
    await unlock(tablet, PIN)
    await expect(tablet).toHaveURL(`${server.url}join`)
    await button(tablet, 'Join').click()
    await tablet.waitForURL('**/hero/ada/portal')
    await expect(tablet.getByText('Feed the cat')).toBeVisible()
    await button(sheet, 'Done').click()
    await expect(phone.getByRole('button', { name: /^Ada’s device/ })).toContainText('Child’s own: Ada')
  })

  await test.step('Swap hero leads to the picker and back, though the first screen is what lies behind', async () => {
    const second = await anotherDevice(browser, server)
    const code = await showCode(phone, ['Ada'])
    await expect(sheet.getByRole('heading', { name: 'Ada’s device 2' })).toBeVisible()
    await second.goto('./')
    await button(second, 'Join our family').click()
    await expect(second.getByLabel('Server address')).not.toBeEmpty()
    await second.getByLabel('Code').fill(code)
    await button(second, 'Join').click()
    await button(second, 'Swap hero').click()
    await second.getByRole('button', { name: /Ada/ }).click()
    await second.getByTestId('quest-card').click()
    await second.context().close()
  })
  await tablet.context().close()
})

test('a device whose family hasn’t come waits for it, and is never offered set-up', async ({
  page,
  request,
  server,
}) => {
  const first = await request.post('api/v1/families', {
    data: { setupCode: server.setupCode, deviceName: 'Never sends' },
  })
  const invitation = await request.post('api/v1/pairings', {
    data: { name: 'Tablet', role: 'gm' },
    headers: { Authorization: `Bearer ${(await first.json()).token}` },
  })
  await page.goto(linkFor(server, (await invitation.json()).code))
  await button(page, 'Join').click()
  await page.waitForURL('**/join/wait')

  await page.goto('./setup')
  await expect(page.getByText('The family hasn’t reached the server yet')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Give up').click()
  await button(page.locator('ion-modal'), 'Give up').click()
  await expect(button(page, 'Start our family')).toBeVisible()
})
