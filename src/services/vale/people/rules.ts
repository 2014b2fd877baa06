import type { Rules } from '../game'
import type { PeopleMove } from '../moves'
import { BUY_BACK, LEAVE_PET } from './petStall'
import { ANSWER } from './talk'
import { TRADE } from './wares'

export const PEOPLE_RULES: Rules<PeopleMove> = {
  answer: ANSWER,
  trade: TRADE,
  leavePet: LEAVE_PET,
  buyBack: BUY_BACK,
}
