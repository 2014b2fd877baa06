import { shallowRef, type ShallowRef, watch } from 'vue'
import type { FieldProblem } from '@/services/problems'

/** A form's problems. One goes as soon as its field changes; `fields` gives each field's value by its name. */
export function useFormProblems(fields: () => Record<string, unknown>): ShallowRef<FieldProblem[]> {
  const problems = shallowRef<FieldProblem[]>([])
  watch(fields, (now, before) => {
    const isSame = ({ field }: FieldProblem): boolean =>
      JSON.stringify(now[field]) === JSON.stringify(before[field])
    problems.value = problems.value.filter(isSame)
  })
  return problems
}
