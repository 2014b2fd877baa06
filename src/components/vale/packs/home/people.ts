import type { AreaPack } from '../../art/areaArt'
import { COMMUTERS } from '../../art/commuters'

export const PEOPLE: AreaPack['people'] = COMMUTERS
