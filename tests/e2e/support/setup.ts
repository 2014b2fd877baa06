import { expect, type Page } from '@playwright/test'

export interface FamilyToSetUp {
  heroes: { name: string; age: number }[]
  pin?: string
  /** False unticks the suggested quests, so that the boards start empty. */
  starters?: boolean
  name?: string
  url?: string
}

export const tap = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true })

export async function readPhrase(page: Page) {
  const words = page.getByTestId('recovery-phrase').getByRole('listitem')
  await expect(words).toHaveCount(4)
  return (await words.allTextContents()).join(' ')
}

/** Goes through the real screens, and ends on the hero picker. */
export async function setUpFamily(page: Page, family: FamilyToSetUp) {
  const { heroes, pin = '1234', starters = true, name = 'The Burrow', url = './' } = family
  await page.goto(url)
  await tap(page, 'Start our family')
  await field(page, 'Family name').fill(name)
  await field(page, 'PIN').fill(pin)
  await field(page, 'PIN again').fill(pin)
  await tap(page, 'Next')

  const phrase = await readPhrase(page)
  await tap(page, 'I’ve written it down')

  for (const [index, hero] of heroes.entries()) {
    if (index > 0) await tap(page, 'Add another hero')
    await field(page, 'Name').fill(hero.name)
    await field(page, 'Age').fill(String(hero.age))
  }
  await tap(page, 'Next')

  for (const hero of starters ? [] : heroes) {
    if (heroes.length > 1) await page.getByRole('radio', { name: hero.name, exact: true }).check()
    await tap(page, 'Untick all')
  }
  await tap(page, 'Start the adventure')
  await page.waitForURL('**/heroes')
  return { phrase }
}
