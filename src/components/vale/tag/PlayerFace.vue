<script setup lang="ts">
import HeroHead from '@/components/art/HeroHead.vue'
import KeeperFigure from '@/components/art/town/KeeperFigure.vue'
import { faceOf } from '@/services/hero/roster'
import { isChild } from '@/services/vale/tag/round'
import { useFamilyStore } from '@/stores/family'
import { computed } from 'vue'
import { useVale } from '../session'

/** A village child, or a hero's head. */
const { id } = defineProps<{ id: string }>()

const family = useFamilyStore()
const { pack } = useVale()
const keeper = computed(() => (isChild(id) ? pack.value.people[id] : undefined))
</script>

<template>
  <span class="face">
    <KeeperFigure v-if="keeper" class="keeper" :keeper="keeper" />
    <HeroHead v-else :face="faceOf(family.state, id)" />
  </span>
</template>

<style scoped>
.face {
  display: block;
  flex: none;
  width: 48px;
}
.keeper {
  width: 100%;
  animation: none;
}
</style>
