import { routePage } from '../routePage'

export const SETUP_ROUTES = [
  routePage('/', 'newcomer', () => import('@/pages/setup/WelcomePage.vue'), ['welcome']),
]
