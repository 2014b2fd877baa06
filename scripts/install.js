// Installs what is missing; with --browser, a browser too. Like the other .js scripts, it runs on bare Node.
import { installBrowser } from './lib/browser.js'
import { installPackages } from './lib/packages.js'

installPackages()
if (process.argv.includes('--browser')) await installBrowser()
