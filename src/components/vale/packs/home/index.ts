import { HOME } from '@/content/vale/areas/home'
import place from '@/locales/en/vale/home.json'
import talk from '@/locales/en/vale/homePeople.json'
import type { AreaPack } from '../../art/areaArt'
import { ART } from './art'
import { PEOPLE } from './people'

export default { area: HOME, art: ART, people: PEOPLE, words: [place, talk] } satisfies AreaPack
