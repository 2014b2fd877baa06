/** `npm run check:content` proves the built-in content. Another kind joins with one entry in `CHECKS`. */
import { checkDepths } from './depths'
import { type Finding, report } from './finding'
import { checkTemples } from './temples'
import { checkVale } from './vale'

const CHECKS: (() => Finding[])[] = [checkTemples, checkDepths, checkVale]

const { text, isSound } = report(CHECKS.flatMap((check) => check()))
console.log(text)
process.exitCode = isSound ? 0 : 1
