import { defineStore } from 'pinia'
import { watch } from 'vue'
import type { Step } from '@/components/gm/parts/lastStep'
import type { TreatDraft } from '@/services/town/treatDraft'
import { useDeviceStore } from '@/stores/device'

/** What the reward editor leaves behind when it closes. None of it is saved. */
export const useHandOffStore = defineStore('rewardHandOff', () => {
  const device = useDeviceStore()

  let step: Step | null = null
  /** Drafts whose editor was left while the PIN pad covered it, so that nobody could be asked. */
  const drafts = new Map<string, TreatDraft>()

  /** For the page that the editor goes back to, to say once. */
  const leaveStep = (last: Step): void => void (step = last)
  const leaveDraft = (key: string, draft: TreatDraft): void => void drafts.set(key, draft)

  function takeStep(): Step | null {
    const last = step
    step = null
    return last
  }

  function takeDraft(key: string): TreatDraft | undefined {
    const draft = drafts.get(key)
    drafts.delete(key)
    return draft
  }

  watch(
    () => device.space,
    () => {
      step = null
      drafts.clear()
    },
  )

  return { leaveStep, takeStep, leaveDraft, takeDraft }
})
