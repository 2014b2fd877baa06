<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ChipField from '@/components/form/ChipField.vue'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import { allHeroes, isArchived } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

defineProps<{ label: string }>()
const heroIds = defineModel<string[]>({ required: true })

const { t } = useI18n()
const family = useFamilyStore()

// An archived hero stays on their quests, ready to be brought back, so theirs show them.
const chosenAtFirst = [...heroIds.value]
const options = computed(() =>
  allHeroes(family.state)
    .filter((hero) => !isArchived(hero) || chosenAtFirst.includes(hero.id))
    .map((hero) => ({
      value: hero.id,
      label: isArchived(hero) ? t('questEditor.archivedHero', { name: hero.name }) : hero.name,
    })),
)
</script>

<template>
  <ChipField v-model="heroIds" :label="label" field="heroIds" :options="options">
    <template #picture="{ value }"><HeroBadge :hero-id="value" :size="30" /></template>
  </ChipField>
</template>
