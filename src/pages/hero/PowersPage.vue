<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import PlacePage from '@/components/hero/PlacePage.vue'
import CastDialogs from '@/components/powers/CastDialogs.vue'
import { useCasting } from '@/components/powers/casting'
import SpellBook from '@/components/powers/SpellBook.vue'
import { useSpells } from '@/components/powers/spells'
import StudyScene from '@/components/powers/StudyScene.vue'
import { boardEffectOf, picksQuest } from '@/services/powers/PowerBoardEffects'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const spells = useSpells()
const { askedId, told, cast } = useCasting()

const asked = computed(() => spells.value.find(({ power }) => power.powerId === askedId.value))
/** The picker is a sheet, which covers the page by itself. */
const isCovered = computed(
  () => !!told.value || (!!asked.value && !picksQuest(boardEffectOf(asked.value.power))),
)

const spoken = computed(() => {
  if (spells.value.length === 0) return `${t('spells.empty.title')}. ${t('spells.empty.text')}`
  return t('spells.say', spells.value.filter(({ refusal }) => !refusal).length)
})

function close(): void {
  askedId.value = told.value = undefined
}
</script>

<template>
  <PlacePage :hero-id="heroId" at="powers" :spoken="spoken" :covered="isCovered">
    <template #scene><StudyScene /></template>
    <SpellBook :spells="spells" @cast="askedId = $event.power.powerId" />
    <template #over="{ condition }">
      <CastDialogs :condition="condition" :asked="asked" :told="told" @cast="cast" @close="close" />
    </template>
  </PlacePage>
</template>
