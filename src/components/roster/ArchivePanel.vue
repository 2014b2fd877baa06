<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { Hero } from '@/model/rows'
import { archiveHero } from '@/services/gm/heroes'
import { isArchived } from '@/services/hero/roster'
import { useGmStore } from '@/stores/gm'
import EraseSheet from './EraseSheet.vue'

const { hero } = defineProps<{ hero: Hero }>()

const { t } = useI18n()
const gm = useGmStore()

const archived = computed(() => isArchived(hero))
const wording = computed(() => (archived.value ? 'roster.archived' : 'roster.active'))
const isErasing = ref(false)
</script>

<template>
  <section class="panel stack">
    <h2 class="heading">{{ t(`${wording}.title`) }}</h2>
    <p class="soft" role="status">{{ t(`${wording}.text`) }}</p>
    <div class="cluster">
      <CalmButton @click="gm.act(archiveHero, { heroId: hero.id, archived: !archived })">
        {{ t(`${wording}.button`) }}
      </CalmButton>
      <CalmButton v-if="archived" tone="danger" @click="isErasing = true">
        {{ t('roster.erase.open') }}
      </CalmButton>
    </div>
    <EraseSheet v-if="isErasing && archived" :hero="hero" @close="isErasing = false" />
  </section>
</template>
