import WelcomePage from '@/pages/setup/WelcomePage.vue'
import { routePage } from '../routePage'
import { SETTINGS_ROUTES } from './settings'

const SETUP_WORDS = ['setup', 'gm', 'forms', 'art', 'library', 'schedule', 'beasts']
const JOIN_WORDS = ['joining', 'syncTroubles']

export const SETUP_ROUTES = [
  routePage('/', 'newcomer', () => ({ default: WelcomePage })),
  routePage('/setup', 'newcomer', () => import('@/pages/setup/SetupPage.vue'), SETUP_WORDS),
  routePage('/restore', 'newcomer', () => import('@/pages/setup/RestorePage.vue'), ['backup']),
  routePage('/join', 'anyone', () => import('@/pages/setup/JoinPage.vue'), [...JOIN_WORDS, 'gm', 'forms']),
  routePage('/join/wait', 'anyone', () => import('@/pages/setup/JoinWaitPage.vue'), JOIN_WORDS),
  routePage('/install', 'anyone', () => import('@/pages/setup/InstallPage.vue'), ['install']),
  routePage('/credits', 'anyone', () => import('@/pages/setup/CreditsPage.vue'), ['credits']),
  ...SETTINGS_ROUTES,
]
