import type { AreaPack } from '../../art/areaArt'
import { COMMUTERS } from '../../art/folk/commuters'

export const PEOPLE: AreaPack['people'] = COMMUTERS
