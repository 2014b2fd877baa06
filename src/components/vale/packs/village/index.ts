import { VILLAGE } from '@/content/vale/areas/village'
import place from '@/locales/en/vale/village.json'
import talk from '@/locales/en/vale/villagePeople.json'
import type { AreaPack } from '../../art/areaArt'
import { ART } from './art'
import { PEOPLE } from './people'

export default { area: VILLAGE, art: ART, people: PEOPLE, words: [place, talk] } satisfies AreaPack
