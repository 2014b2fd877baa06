<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSave from '~icons/ph/download-simple-bold'
import ListSection from '@/components/gm/parts/ListSection.vue'
import { useGmWords } from '@/components/gm/parts/words'
import CalmButton from '@/components/ui/CalmButton.vue'
import { EARLIEST } from '@/services/reports/periods'
import { historyCsv, ledgerCsv } from '@/services/reports/sheets'
import { useDownloadsStore } from '@/stores/downloads'
import { useFamilyStore } from '@/stores/family'
import { inSlices } from './gradual'
import { useReach } from './reach'
import { useReportWords } from './words'

const SHEETS = { history: historyCsv, ledger: ledgerCsv }

const { heroId } = defineProps<{ heroId: string }>()
/** The file that is being made. All of history is open only for that long. */
const making = defineModel<keyof typeof SHEETS | null>({ required: true })

const { t } = useI18n()
const family = useFamilyStore()
const downloads = useDownloadsStore()
const gmWords = useGmWords()
const words = useReportWords()

const savedName = ref('')
const reach = useReach(() => making.value && EARLIEST)
const isWhole = computed(() => family.isOpen && family.hasAllHistory)

watch([making, reach], async ([sheet], _, onCleanup) => {
  let isWanted = true
  onCleanup(() => (isWanted = false))
  if (!sheet || reach.value !== 'open') return
  const text = await inSlices(SHEETS[sheet](family.state, heroId, words, family.today), () => isWanted)
  if (text === null) return
  making.value = null
  savedName.value = (await downloads.save(sheet, { ending: 'csv', type: 'text/csv' }, text)) ?? ''
})

const status = computed(() => {
  if (!family.hasAllHistory) return t('gmParts.onItsWay')
  if (making.value) return t('reports.save.making')
  if (savedName.value) return t('reports.save.saved', { file: savedName.value })
  return heroId ? t('reports.save.ofHero', { name: gmWords.hero(heroId) }) : t('reports.save.ofAll')
})
</script>

<template>
  <ListSection :title="t('reports.save.title')">
    <div class="panel stack">
      <div class="cluster">
        <CalmButton v-for="(_, sheet) in SHEETS" :key="sheet" :disabled="!isWhole" @click="making ??= sheet">
          <IconSave aria-hidden="true" />{{ t(`reports.save.${sheet}`) }}
        </CalmButton>
      </div>
      <p class="soft typed" role="status">{{ status }}</p>
    </div>
  </ListSection>
</template>

<style scoped>
.cluster > * {
  flex: 1 1 220px;
}
</style>
