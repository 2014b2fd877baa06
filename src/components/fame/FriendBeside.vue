<script setup lang="ts">
import { computed } from 'vue'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { friendBeside } from '@/services/fame/friends'
import { useFamilyStore } from '@/stores/family'

/** It stands at the lower right corner of the box that holds the hero's figure. */
const { heroId } = defineProps<{ heroId: string }>()

const family = useFamilyStore()
const friend = computed(() => friendBeside(family.state, heroId))
</script>

<template>
  <ArtPicture v-if="friend" :id="friend" :key="friend" class="friend-beside" data-testid="friend-beside" />
</template>

<style scoped>
:where(.friend-beside) {
  position: absolute;
  right: -8%;
  bottom: 0;
  width: 40%;
  filter: drop-shadow(0 2px 1px rgb(0 0 0 / 35%));
  animation: arrive 500ms var(--ease-pop);
}
@keyframes arrive {
  from {
    scale: 0;
  }
}
</style>
