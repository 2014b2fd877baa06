<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import { useFormats } from '@/components/ui/format'
import { useNavigation } from '@/components/ui/navigation'
import type { Quest } from '@/model/rows'
import { outlookOf } from '@/services/compendium/listing'
import { activeHero } from '@/services/hero/roster'
import { useCompendiumStore } from '@/stores/compendium'
import { useFamilyStore } from '@/stores/family'
import { questPath } from './paths'
import { useScheduleText } from './scheduleText'
import StarCount from './StarCount.vue'

const { quest } = defineProps<{ quest: Quest }>()

const { t } = useI18n()
const compendium = useCompendiumStore()
const family = useFamilyStore()
const formats = useFormats()
const navigation = useNavigation()
const scheduleText = useScheduleText()

const heroes = computed(() => quest.heroIds.flatMap((id) => activeHero(family.state, id) ?? []))
const outlook = computed((): string => {
  const next = outlookOf(family.state, quest, family.today)
  return t(`compendium.outlook.${next.state}`, { day: 'day' in next ? formats.nearDay(next.day) : '' })
})

function open(): void {
  compendium.lastQuestId = quest.questId
  navigation.open(questPath(quest.questId))
}

// A row mounts before its page is laid out, so it waits until it has a size.
const line = useTemplateRef('line')
onMounted(() => {
  if (compendium.lastQuestId !== quest.questId || !line.value) return
  compendium.lastQuestId = ''
  const observer = new ResizeObserver(([entry]) => {
    if (!entry?.target.getClientRects().length) return
    observer.disconnect()
    entry.target.scrollIntoView({ block: 'center' })
  })
  observer.observe(line.value)
})
</script>

<template>
  <ItemRow :title="quest.title" data-testid="quest-row" @open="open">
    <template #picture><QuestTile :picture="quest.picture" /></template>
    <span ref="line">{{ scheduleText(quest.schedule) }}</span>
    <span v-if="!quest.archived" class="facts">
      <StarCount :stars="quest.stars" />
      <span class="outlook">{{ outlook }}</span>
      <span v-if="heroes.length === 0" class="nobody">{{ t('compendium.nobody') }}</span>
      <span v-else class="heroes">
        <span v-if="heroes.length > 1 && quest.sharing !== 'each'" class="sharing">
          {{ t(`compendium.sharings.${quest.sharing}`) }}
        </span>
        <HeroBadge v-for="hero in heroes" :key="hero.id" :hero-id="hero.id" :size="24" :title="hero.name" />
        <span class="visually-hidden">{{ formats.list(heroes.map(({ name }) => name)) }}</span>
      </span>
    </span>
    <template v-if="$slots.default" #actions><slot /></template>
  </ItemRow>
</template>

<style scoped>
.facts,
.heroes {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}
.facts {
  gap: 0 6px;
  width: 100%;
}
.outlook {
  flex: 1 0 auto;
}
.heroes {
  gap: 2px;
  margin-inline-start: auto;
}
.sharing {
  margin-inline-end: 2px;
}
.nobody {
  color: var(--warn);
  font-weight: 500;
}
</style>
