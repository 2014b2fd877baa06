<script setup lang="ts">
import { computed, toRef, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import { useFormats } from '@/components/ui/format'
import { useNavigation } from '@/components/ui/navigation'
import type { Quest } from '@/model/rows'
import { outlookOf } from '@/services/compendium/listing'
import { useCompendiumStore } from '@/stores/compendium'
import { useFamilyStore } from '@/stores/family'
import FactsLine from './FactsLine.vue'
import { questPath } from './paths'
import { useScheduleText } from './scheduleText'
import { useScrollBack } from './scrollBack'
import StarCount from './StarCount.vue'

const { quest } = defineProps<{ quest: Quest }>()

const { t } = useI18n()
const compendium = useCompendiumStore()
const family = useFamilyStore()
const formats = useFormats()
const navigation = useNavigation()
const scheduleText = useScheduleText()

const outlook = computed((): string => {
  const next = outlookOf(family.state, quest, family.today)
  return t(`compendium.outlook.${next.state}`, { day: 'day' in next ? formats.nearDay(next.day) : '' })
})

function open(): void {
  compendium.lastQuestId = quest.questId
  navigation.open(questPath(quest.questId))
}

useScrollBack(useTemplateRef('line'), quest.questId, toRef(compendium, 'lastQuestId'))
</script>

<template>
  <ItemRow :title="quest.title" data-testid="quest-row" @open="open">
    <template #picture><QuestTile :picture="quest.picture" /></template>
    <span ref="line">{{ scheduleText(quest.schedule) }}</span>
    <FactsLine
      v-if="!quest.archived"
      :hero-ids="quest.heroIds"
      :sharing="quest.sharing === 'each' ? undefined : t(`compendium.sharings.${quest.sharing}`)"
    >
      <StarCount :stars="quest.stars" />
      <span>{{ outlook }}</span>
    </FactsLine>
    <template v-if="$slots.default" #actions><slot /></template>
  </ItemRow>
</template>
