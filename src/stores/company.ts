import { onScopeDispose } from 'vue'
import type { Company } from '@/sync/Company'
import { usePairingStore } from './pairing'

/** On a paired device, joins whoever else is in the Vale for as long as the calling component lives. */
export function useCompany(): Pick<Company, 'share' | 'others'> {
  const { pairing } = usePairingStore()
  let company: Company | undefined
  let isOver = false
  if (pairing) {
    void import('@/sync/Company').then(
      (module) => isOver || (company = new module.Company(pairing)),
      () => {},
    )
  }
  onScopeDispose(() => {
    isOver = true
    company?.close()
  })
  return { share: (state) => company?.share(state), others: () => company?.others() ?? [] }
}
