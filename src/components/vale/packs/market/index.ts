import { MARKET } from '@/content/vale/areas/market'
import place from '@/locales/en/vale/market.json'
import talk from '@/locales/en/vale/marketPeople.json'
import type { AreaPack } from '../../art/areaArt'
import { ART } from './art'
import { PEOPLE } from './people'

export default { area: MARKET, art: ART, people: PEOPLE, words: [place, talk] } satisfies AreaPack
