import { defineConfig } from 'cypress'

// There is no `baseUrl`: tests/cypress/run.ts starts a server on a free port, and passes its address.
export default defineConfig({
  e2e: {
    specPattern: 'tests/cypress/**/*.cy.ts',
    supportFile: false,
  },
  fixturesFolder: false,
  screenshotsFolder: 'cypress-results/screenshots',
  downloadsFolder: 'cypress-results/downloads',
  viewportWidth: 820,
  viewportHeight: 1180,
  defaultCommandTimeout: 20_000,
  // Cypress would scroll each target to the top first, which can push a full-screen page out of place.
  scrollBehavior: 'nearest',
})
