import { PASS } from '@/content/vale/areas/pass'
import place from '@/locales/en/vale/pass.json'
import talk from '@/locales/en/vale/passPeople.json'
import type { AreaPack } from '../../art/areaArt'
import { ART } from './art'
import { PEOPLE } from './people'

export default { area: PASS, art: ART, people: PEOPLE, words: [place, talk] } satisfies AreaPack
