import IconMoved from '~icons/ph/arrow-bend-up-right-bold'
import IconBack from '~icons/ph/arrow-u-up-left-bold'
import IconDone from '~icons/ph/check-circle-fill'
import IconOpen from '~icons/ph/circle-bold'
import IconLate from '~icons/ph/clock-countdown-bold'
import IconBounty from '~icons/ph/coins-bold'
import IconExcused from '~icons/ph/hand-heart-bold'
import IconWaiting from '~icons/ph/hourglass-medium-fill'
import IconSnoozed from '~icons/ph/moon-stars-bold'
import IconSibling from '~icons/ph/users-bold'
import IconMissed from '~icons/ph/x-bold'
import type { Mark } from '@/components/gm/parts/StateMark.vue'
import type { TaskState } from '@/services/gm/heroDay'
import type { Result } from '@/services/quests/dayResults'

export const MARKS: Record<TaskState | Result, Mark> = {
  open: { icon: IconOpen, tone: 'text-soft' },
  overdue: { icon: IconLate, tone: 'warn' },
  late: { icon: IconLate, tone: 'warn' },
  missed: { icon: IconMissed, tone: 'bad' },
  'sent-back': { icon: IconBack, tone: 'warn' },
  bounty: { icon: IconBounty, tone: 'text-soft' },
  waiting: { icon: IconWaiting, tone: 'accent' },
  'by-sibling': { icon: IconSibling, tone: 'text-soft' },
  done: { icon: IconDone, tone: 'good' },
  snoozed: { icon: IconSnoozed, tone: 'accent' },
  extended: { icon: IconMoved, tone: 'accent' },
  moved: { icon: IconMoved, tone: 'accent' },
  excused: { icon: IconExcused, tone: 'accent' },
}
