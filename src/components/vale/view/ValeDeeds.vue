<script setup lang="ts">
import PlayButton from '@/components/ui/PlayButton.vue'
import { isHoldingSnail } from '@/services/vale/stroll/snails'
import { useVale } from '../session'
import { words } from './labels'
import type { Frame } from './outing'

/** What can be done only here, or only now. */
defineProps<{ frame: Frame }>()
const isAiming = defineModel<boolean>('aiming')

const { move, open } = useVale()
</script>

<template>
  <div class="deeds">
    <slot />
    <PlayButton v-if="frame.world.area.plot" picture="hammer" @click="open({ name: 'build' })">
      {{ words('deeds.build') }}
    </PlayButton>
    <PlayButton
      v-if="frame.scene.isShrunk"
      picture="seedling"
      @click="move({ type: 'endCharm', charm: 'shrink' })"
    >
      {{ words('deeds.grow') }}
    </PlayButton>
    <PlayButton
      v-if="isHoldingSnail(frame.stroll)"
      :tone="isAiming ? 'paper' : 'action'"
      :picture="isAiming ? 'bullseye' : 'snail'"
      :aria-pressed="isAiming"
      @click="isAiming = !isAiming"
    >
      {{ words(isAiming ? 'deeds.aim' : 'deeds.throw') }}
    </PlayButton>
  </div>
</template>

<style scoped>
.deeds {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: var(--s3) var(--s2);
  margin-bottom: var(--s4);
}
.deeds > :deep(*) {
  font-size: var(--text-lg);
  pointer-events: auto;
}
</style>
