<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCalendar from '~icons/ph/calendar-blank-bold'
import IconList from '~icons/ph/table-bold'
import { COMPENDIUM } from '@/components/compendium/paths'
import PackExport from '@/components/files/PackExport.vue'
import GmPage from '@/components/gm/GmPage.vue'
import HeroFilter from '@/components/gm/parts/HeroFilter.vue'
import LinkRow from '@/components/gm/parts/LinkRow.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import SettingsSection from '@/components/settings/SettingsSection.vue'
import StatusLine from '@/components/settings/StatusLine.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import { questListCsv } from '@/services/exports/questList'
import { scheduleIcs } from '@/services/exports/schedule'
import { listedQuests } from '@/services/imports/receipts'
import { useDownloadsStore } from '@/stores/downloads'
import { useFamilyStore } from '@/stores/family'

const FILES = {
  quests: { ending: 'csv', type: 'text/csv' },
  schedule: { ending: 'ics', type: 'text/calendar' },
  pack: { ending: 'json', type: 'application/json' },
}
const LINKS = [
  { name: 'reports', path: '/gm/reports', picture: 'coin' },
  { name: 'print', path: '/gm/print', picture: 'scroll' },
  { name: 'backup', path: '/gm/backup', picture: 'shield' },
]

const { t } = useI18n()
const family = useFamilyStore()
const downloads = useDownloadsStore()
const navigation = useNavigation()

const heroId = ref('')
const savedName = ref('')
const quests = computed(() => listedQuests(family.state))
const hasSchedule = computed(() =>
  quests.value.some(
    ({ archived, heroIds }) => !archived && (!heroId.value || heroIds.includes(heroId.value)),
  ),
)

function save(kind: keyof typeof FILES, text: string): void {
  void downloads.save(kind, FILES[kind], text).then((name) => (savedName.value = name ?? ''))
}

function saveSchedule(): void {
  const name = family.state.hero.get(heroId.value)?.name ?? family.family?.name
  save('schedule', scheduleIcs(family.state, family.today, heroId.value || null, name || undefined))
}
</script>

<template>
  <GmPage :title="t('files.export.title')" :back="COMPENDIUM">
    <SettingsSection :title="t('files.export.list')" :icon="IconList">
      <p class="soft">{{ t('files.export.listNote') }}</p>
      <CalmButton
        tone="tint"
        :disabled="quests.length === 0"
        @click="save('quests', questListCsv(family.state, family.today))"
        >{{ t('files.export.saveList') }}</CalmButton
      >
    </SettingsSection>
    <SettingsSection :title="t('files.export.calendar')" :icon="IconCalendar">
      <p class="soft">{{ t('files.export.calendarNote') }}</p>
      <HeroFilter v-model="heroId" />
      <CalmButton tone="tint" :disabled="!hasSchedule" @click="saveSchedule">{{
        t('files.export.saveCalendar')
      }}</CalmButton>
    </SettingsSection>
    <PackExport @save="save('pack', $event)" />
    <RowList>
      <LinkRow
        v-for="{ name, path, picture } in LINKS"
        :key="name"
        :title="t(`files.export.links.${name}`)"
        :picture="picture"
        @open="navigation.open(path)"
      />
    </RowList>
    <template #notice>
      <StatusLine class="saved" :text="savedName && t('files.export.saved', { name: savedName })" />
    </template>
  </GmPage>
</template>

<style scoped>
.saved {
  padding-block: var(--s2) calc(var(--safe-bottom) + var(--s2));
}
</style>
