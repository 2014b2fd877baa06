import { type Field, SPELL_FIGHT } from '../support/spellFight'

// tests/e2e/spellFight.spec.ts takes the same steps. Change both together.
const { at, hero, quest, start, wand, strike, notHeld, potion, stop, frozen, thawed } = SPELL_FIGHT

/** run.ts writes it. */
const BACKUP = 'cypress-results/family.json'

/** Cypress keeps IndexedDB between tests, and a service worker would serve pages behind its back. */
function asNewDevice(window: Cypress.AUTWindow): void {
  window.indexedDB.deleteDatabase('chorebound-family')
  Reflect.deleteProperty(window.Navigator.prototype, 'serviceWorker')
}

function tapInSheet(name: string): void {
  cy.contains('ion-modal button', name).click()
}

function setTime(time: number): void {
  cy.clock().invoke('setSystemTime', time)
}

function expectField({ clock, hp, mp }: Field): void {
  cy.get('[role=timer] b').should('have.text', clock)
  cy.get('[data-testid=hp]').should('have.attr', 'data-value', String(hp))
  cy.get('[data-testid=mp]').should('have.attr', 'data-value', String(mp))
}

it('a hero uses the Ice Wand, is refused a tool not held, drinks a potion and casts Stop', () => {
  // Only the date stands still. Timers and animations go on.
  cy.clock(at, ['Date'])
  cy.visit('restore', { onBeforeLoad: asNewDevice })
  cy.get('input[type=file]').selectFile(BACKUP, { force: true })
  tapInSheet('Restore')
  cy.contains('.hero-choice', hero).click()
  cy.contains('[data-testid=quest-card]', quest).click()
  tapInSheet('Fight')
  cy.contains('button', 'Run Away').should('be.visible')
  cy.get('[data-testid=quest-card]').should('not.exist')
  expectField(start)

  cy.contains('[data-testid=tool]', wand.name).click()
  cy.contains(wand.line).should('exist')
  expectField(wand.field)
  setTime(strike.at)
  expectField(strike.field)

  cy.contains('button', 'Goods').click()
  tapInSheet('Tools')
  cy.contains('[data-testid=bag-tool]', notHeld.name).should('contain.text', notHeld.line)
  cy.contains('[data-testid=bag-tool]', notHeld.name).find('button[aria-label^=Use]').should('not.exist')

  tapInSheet('Bottles')
  cy.get(`button[aria-label="${potion.button}"]`).click()
  expectField(potion.field)
  cy.contains('button', 'Goods').click()
  cy.contains(potion.gone).should('exist')

  tapInSheet('Book Of Spells')
  cy.get(`button[aria-label="${stop.button}"]`).click()
  cy.contains(stop.line).should('exist')
  expectField(stop.field)
  setTime(frozen.at)
  cy.get('[role=timer]').should('contain.text', frozen.note)
  expectField(frozen.field)
  setTime(thawed.at)
  expectField(thawed.field)
})
