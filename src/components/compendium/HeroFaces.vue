<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import HeroBadge from '@/components/gm/parts/HeroBadge.vue'
import { useFormats } from '@/components/ui/format'
import { activeHero } from '@/services/hero/roster'
import { useFamilyStore } from '@/stores/family'

/** Who has something, at the end of its row. `sharing` is said when there is more than one. */
const { heroIds } = defineProps<{ heroIds: string[]; sharing?: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()

const heroes = computed(() => heroIds.flatMap((id) => activeHero(family.state, id) ?? []))
</script>

<template>
  <span v-if="heroes.length === 0" class="nobody">{{ t('compendium.nobody') }}</span>
  <span v-else class="heroes">
    <span v-if="sharing && heroes.length > 1" class="sharing">{{ sharing }}</span>
    <HeroBadge v-for="hero in heroes" :key="hero.id" :hero-id="hero.id" :size="24" :title="hero.name" />
    <span class="visually-hidden">{{ formats.list(heroes.map(({ name }) => name)) }}</span>
  </span>
</template>

<style scoped>
.heroes {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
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
