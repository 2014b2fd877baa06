import { RUIN } from '@/content/vale/areas/ruin'
import place from '@/locales/en/vale/ruin.json'
import talk from '@/locales/en/vale/ruinPeople.json'
import type { AreaPack } from '../../art/areaArt'
import { ART } from './art'
import { PEOPLE } from './people'

export default { area: RUIN, art: ART, people: PEOPLE, words: [place, talk] } satisfies AreaPack
