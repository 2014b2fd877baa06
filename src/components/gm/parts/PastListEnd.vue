<script setup lang="ts" generic="Item">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useFormats } from '@/components/ui/format'
import { addMonths } from '@/services/calendar/days'
import { useFamilyStore } from '@/stores/family'
import type { PastList } from './history'

const { list } = defineProps<{ list: PastList<Item> }>()

const { t } = useI18n()
const family = useFamilyStore()
const formats = useFormats()

const nothing = computed(() =>
  family.closedThrough
    ? t('gmParts.noneSince', { day: formats.day(`${addMonths(family.closedThrough, 1)}-01`) })
    : t('gmParts.noneYet'),
)
</script>

<template>
  <p v-if="list.items.value.length === 0" class="soft nothing">{{ nothing }}</p>
  <CalmButton v-if="list.hasMore.value" tone="quiet" @click="list.showMore()">
    {{ t('gmParts.earlier') }}
  </CalmButton>
</template>

<style scoped>
.nothing {
  text-align: center;
}
</style>
