import { computed, type ComputedRef, inject, type InjectionKey, type Ref, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { FieldProblem } from '@/services/problems'

export const FORM_PROBLEMS: InjectionKey<Readonly<Ref<FieldProblem[]>>> = Symbol('form problems')

/** What the enclosing form's last try found wrong with one field, in words that name the field. */
export function useProblem(field: () => string | undefined, label: () => string): ComputedRef<string> {
  const { t } = useI18n()
  const problems = inject(FORM_PROBLEMS, ref([]))
  return computed(() => {
    const problem = problems.value.find((each) => each.field === field())
    return problem ? t(`problems.${problem.code}`, { ...problem.params, field: label() }) : ''
  })
}
