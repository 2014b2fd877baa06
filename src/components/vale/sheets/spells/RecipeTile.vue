<script setup lang="ts">
import IconReady from '~icons/ph/check-circle-fill'
import IconWorking from '~icons/ph/hourglass-medium-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PriceTags from '../../talk/PriceTags.vue'
import TalkTile from '../../talk/TalkTile.vue'
import { words } from '../words'
import type { Recipe } from './recipes'

defineProps<{ recipe: Recipe }>()
</script>

<template>
  <TalkTile
    :class="{ ready: !recipe.refusal, unknown: recipe.lesson }"
    :label="recipe.name"
    :picture="recipe.picture"
  >
    <span v-if="!recipe.refusal" class="state"
      ><IconReady aria-hidden="true" />{{ words('spells.ready') }}</span
    >
    <span v-else-if="recipe.isWorking" class="state">
      <IconWorking aria-hidden="true" />{{ words('spells.working') }}
    </span>
    <span v-else-if="recipe.lesson?.then" class="state">
      <ArtPicture :id="recipe.lesson.then" :size="24" />{{ words('spells.toLearn') }}
    </span>
    <PriceTags v-else :stock="recipe.needs" to-pay />
  </TalkTile>
</template>

<style scoped src="../sheets.css" />
<style scoped>
.state {
  margin-top: auto;
}
.play-button.ready {
  background: var(--leaf-tint);
  box-shadow:
    inset 0 0 0 3px var(--leaf),
    0 5px 0 var(--leaf-deep);
}
.ready .state {
  color: var(--leaf-deep);
}
.play-button.unknown {
  background: var(--paper-2);
  color: var(--ink-soft);
}
.unknown :deep(.art) {
  filter: grayscale(0.8);
  opacity: 0.6;
}
</style>
