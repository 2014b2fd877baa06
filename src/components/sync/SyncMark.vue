<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import CalmButton from '@/components/ui/CalmButton.vue'
import TroubleNotice from '@/components/ui/TroubleNotice.vue'
import { lastingTrouble, markOf } from '@/services/syncMark'
import { useNoticeStore } from '@/stores/notices'
import { usePairingStore } from '@/stores/pairing'
import MarkIcon from './MarkIcon.vue'
import { useTruePromises } from './promises'
import RemoveSheet from './RemoveSheet.vue'
import { useSteadyMark } from './steadyMark'
import SyncBar from './SyncBar.vue'
import SyncSheet from './SyncSheet.vue'
import UnfiledNotice from './UnfiledNotice.vue'

/** The mark in a paired device's corner. Its sheets come with it: they are wanted most when nothing can be fetched. */
const { t } = useI18n()
const notices = useNoticeStore()
const place = usePairingStore()
const { currentRoute } = useRouter()

const mark = useSteadyMark(() => markOf(place.status))
const audience = computed(() => currentRoute.value.meta.audience)
const isShown = computed(() => audience.value !== 'anyone' && audience.value !== 'newcomer')

const sheet = ref<'status' | 'remove'>()
watch(currentRoute, () => (sheet.value = undefined))

const trouble = computed(() => lastingTrouble(place.status))
useTruePromises(() => trouble.value !== null)

/** A trouble is told once, until the device has been in step again. The mark goes on showing it. */
const told = ref<string | null>(null)
watch(mark, (now) => now === 'synced' && (told.value = null))
watch([sheet, trouble], ([open, now]) => open && now && (told.value = now))

const isUnfiledPutOff = ref(false)
</script>

<template>
  <template v-if="isShown">
    <button
      class="sync-mark"
      type="button"
      aria-haspopup="dialog"
      data-testid="sync-mark"
      :data-state="mark"
      @click="sheet = 'status'"
    >
      <MarkIcon :mark="mark" class="icon" />
      {{ t(`syncMark.${mark}.label`) }}
      <SyncBar
        v-if="place.status.progress"
        class="bar"
        :progress="place.status.progress"
        aria-hidden="true"
      />
    </button>
    <div v-if="trouble && trouble !== told && !notices.trouble" class="notice">
      <TroubleNotice :title="t('syncMark.stuck.title')" :text="t(`syncTroubles.${trouble}`)">
        <CalmButton v-if="trouble === 'unauthorized'" tone="primary" @click="sheet = 'status'">
          {{ t('revoked.choices') }}
        </CalmButton>
        <CalmButton @click="told = trouble">{{ t('app.ok') }}</CalmButton>
      </TroubleNotice>
    </div>
    <div v-else-if="place.status.unfiled.length > 0 && !isUnfiledPutOff && !notices.trouble" class="notice">
      <UnfiledNotice :claims="place.status.unfiled" @later="isUnfiledPutOff = true" />
    </div>
    <SyncSheet
      v-if="sheet === 'status'"
      :mark="mark"
      :mood="audience === 'gm' ? 'calm' : 'play'"
      @remove="sheet = 'remove'"
      @close="sheet = undefined"
    />
    <RemoveSheet v-if="sheet === 'remove'" @close="sheet = undefined" />
  </template>
</template>

<style scoped>
.sync-mark {
  position: fixed;
  z-index: 10;
  top: calc(var(--safe-top) + var(--s1));
  right: calc(env(safe-area-inset-right, 0px) + var(--s4));
  display: flex;
  align-items: center;
  gap: 5px;
  height: 26px;
  padding: 0 10px 0 6px;
  border: 1px solid var(--night-3);
  border-radius: var(--r-pill);
  background: var(--night);
  color: var(--white);
  font: 500 var(--text-sm) / 1 var(--font-display);
}
/* The whole corner takes the tap. */
.sync-mark::after {
  content: '';
  position: absolute;
  inset: calc(-1 * var(--s2)) calc(-1 * var(--s4));
}
.icon {
  font-size: var(--text-md);
}
.sync-mark .bar {
  width: 56px;
}
.notice {
  position: fixed;
  z-index: 10;
  inset: calc(var(--safe-top) + var(--mark-room)) var(--s3) auto;
  display: grid;
  justify-items: center;
  pointer-events: none;
}
</style>
