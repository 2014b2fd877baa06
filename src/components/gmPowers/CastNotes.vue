<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDay from '~icons/ph/calendar-plus-bold'
import IconDone from '~icons/ph/check-bold'
import { useSteps } from '@/components/gm/parts/lastStep'
import ListSection from '@/components/gm/parts/ListSection.vue'
import RowButton from '@/components/gm/parts/RowButton.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import { noteCast, reopenCast } from '@/services/gm/castAnswers'
import { type CastNote, unreadNotes } from '@/services/gm/castNotes'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import CastRow from './CastRow.vue'
import { useCastWords } from './castWords'

const DayOffSheet = defineAsyncComponent(() => import('./DayOffSheet.vue'))

const { heroId = undefined } = defineProps<{ heroId?: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const steps = useSteps()
const words = useCastWords()

const notes = computed(() => unreadNotes(family.state, heroId))
const openId = ref<string>()
const opened = computed(() => notes.value.find(({ cast }) => cast.id === openId.value))

// The sheet goes when its note is cleared, here or in another tab, and an undo must not bring it back.
watch(opened, (note) => (openId.value = note?.cast.id))

function clear(note: CastNote): void {
  const input = { castId: note.cast.id }
  void steps.take(noteCast, input, () => ({
    text: t('castNotes.cleared', { note: words.title(note) }),
    undo: () => gm.act(reopenCast, input),
  }))
}
</script>

<template>
  <ListSection v-if="notes.length > 0" :title="t('castNotes.heading')">
    <RowList data-one-tap>
      <CastRow v-for="note in notes" :key="note.cast.id" :note="note" data-testid="cast-note">
        <span class="task typed">{{ words.task(note) }}</span>
        <template #actions>
          <RowButton
            v-if="note.power.offersDayOff && !note.dayOff"
            :icon="IconDay"
            tone="accent"
            @click="openId = note.cast.id"
          >
            {{ t('castNotes.dayOff.pick') }}
          </RowButton>
          <RowButton v-else :icon="IconDone" tone="accent" @click="clear(note)">
            {{ t('castNotes.gotIt') }}
          </RowButton>
        </template>
      </CastRow>
    </RowList>
    <DayOffSheet v-if="opened" :note="opened" @skip="clear(opened)" @close="openId = undefined" />
  </ListSection>
</template>

<style scoped>
.task {
  color: var(--text);
}
</style>
