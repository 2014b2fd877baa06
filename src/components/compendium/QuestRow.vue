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
import HeroFaces from './HeroFaces.vue'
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
    <span v-if="!quest.archived" class="facts">
      <StarCount :stars="quest.stars" />
      <span class="outlook">{{ outlook }}</span>
      <HeroFaces
        :hero-ids="quest.heroIds"
        :sharing="quest.sharing === 'each' ? undefined : t(`compendium.sharings.${quest.sharing}`)"
      />
    </span>
    <template v-if="$slots.default" #actions><slot /></template>
  </ItemRow>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 6px;
  width: 100%;
}
.outlook {
  flex: 1 0 auto;
}
</style>
