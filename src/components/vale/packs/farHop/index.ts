import { FAR_HOP } from '@/content/vale/areas/farHop'
import place from '@/locales/en/vale/farHop.json'
import talk from '@/locales/en/vale/farHopPeople.json'
import type { AreaPack } from '../../art/areaArt'
import { ART } from './art'
import { PEOPLE } from './people'

export default { area: FAR_HOP, art: ART, people: PEOPLE, words: [place, talk] } satisfies AreaPack
