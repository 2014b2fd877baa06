<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ChipField from '@/components/form/ChipField.vue'
import { activeHeroes } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'
import HeroBadge from './HeroBadge.vue'

/** One hero's id, or the empty string for all of them. */
const heroId = defineModel<string>({ required: true })

const { t } = useI18n()
const family = useFamilyStore()

const heroes = computed(() => activeHeroes(family.state).map(({ id, name }) => ({ value: id, label: name })))
</script>

<template>
  <ChipField
    v-if="heroes.length > 1 || heroId"
    v-model="heroId"
    class="hero-filter"
    hide-label
    :label="t('gmParts.show')"
    :options="[{ value: '', label: t('gmParts.all') }, ...heroes]"
  >
    <template #picture="{ value }">
      <HeroBadge v-if="value" class="face" :hero-id="value" :size="30" />
    </template>
  </ChipField>
</template>

<style scoped>
.hero-filter :deep(.chips) {
  flex-wrap: nowrap;
  margin: -5px calc(-1 * var(--s3));
  padding: 5px var(--s3);
  overflow-x: auto;
  scrollbar-width: none;
}
.hero-filter :deep(.chip) {
  flex: none;
  max-width: 180px;
  font-size: var(--text-xs);
}
.hero-filter :deep(.typed) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.face {
  margin-left: -5px;
}
</style>
