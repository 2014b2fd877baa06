import { isolated } from '@/locales/messages'
import { expect, type Page } from '@playwright/test'

interface QuestToMake {
  title: string
  steps?: string[]
  stars?: number
}

/** From any unlocked page that has the Game Master's tabs. */
export async function openNewQuest(page: Page) {
  await page.getByRole('link', { name: 'Quests', exact: true }).click()
  await page.getByRole('button', { name: 'New quest' }).click()
  await page.getByRole('heading', { name: 'New quest' }).waitFor()
}

/** Ends on the Compendium. */
export async function saveQuest(page: Page, title: string) {
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(page.getByTestId('compendium-news')).toHaveText(`Saved: ${isolated(title)}`)
  await page.getByLabel('Title', { exact: true }).waitFor({ state: 'detached' })
}

/** Makes a daily quest for every hero, through the editor. Ends on the Compendium. */
export async function makeQuest(page: Page, { title, steps = [], stars = 2 }: QuestToMake) {
  await openNewQuest(page)
  await page.getByLabel('Title', { exact: true }).fill(title)
  for (const [index, step] of steps.entries()) {
    if (index > 0) await page.getByRole('button', { name: 'Add a step' }).click()
    await page.getByLabel(`Step ${index + 1}`, { exact: true }).fill(step)
  }
  await page.getByRole('radio', { name: `${stars} star` }).check()
  await saveQuest(page, title)
}
