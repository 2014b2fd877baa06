<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import { useI18n } from 'vue-i18n'
import DoneLine from '@/components/compendium/DoneLine.vue'
import { latestPower } from '@/services/powers/catalog'
import { useFamilyStore } from '@/stores/family'
import { usePowerShelfStore } from '@/stores/powerShelf'

const { t } = useI18n()
const family = useFamilyStore()
const shelf = usePowerShelfStore()

const powerId = computed(() => shelf.news?.powerIds[0] ?? '')
const text = computed((): string => {
  const title = latestPower(family.state, powerId.value)?.name
  if (!shelf.news || title === undefined) return ''
  const { what, powerIds } = shelf.news
  return powerIds.length > 1
    ? t('powerShelf.added', powerIds.length)
    : t(`compendium.news.${what}`, { title }, 1)
})

onUnmounted(() => (shelf.news = null))
</script>

<template>
  <DoneLine
    :text="text"
    :can-undo="shelf.news?.what === 'archived'"
    @undo="shelf.setArchived(powerId, false)"
  />
</template>
