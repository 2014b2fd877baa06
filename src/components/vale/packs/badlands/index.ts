import { BADLANDS } from '@/content/vale/areas/badlands'
import place from '@/locales/en/vale/badlands.json'
import talk from '@/locales/en/vale/badlandsPeople.json'
import type { AreaPack } from '../../art/areaArt'
import { ART } from './art'
import { PEOPLE } from './people'

export default { area: BADLANDS, art: ART, people: PEOPLE, words: [place, talk] } satisfies AreaPack
