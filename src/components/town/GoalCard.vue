<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import ProgressWell from '@/components/play/ProgressWell.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { GoalProgress } from '@/services/town/bank'

defineProps<{ goal: GoalProgress; standing: string }>()
const emit = defineEmits<{ change: [] }>()

const { t } = useI18n()
</script>

<template>
  <div class="goal-card" :class="{ reached: goal.saved >= goal.gp }">
    <span class="art rayed"><ArtPicture :id="goal.picture" /></span>
    <div class="words">
      <h3 class="typed">{{ goal.title }}</h3>
      <p>{{ standing }}</p>
    </div>
    <PlayButton class="change" picture="pencil" :aria-label="t('goal.change')" @click="emit('change')" />
    <div
      class="bar"
      role="progressbar"
      :aria-label="t('goal.title')"
      :aria-valuenow="goal.saved"
      aria-valuemin="0"
      :aria-valuemax="goal.gp"
    >
      <ProgressWell :value="goal.saved" :max="goal.gp" />
      {{ t('stats.of', { value: goal.saved, max: goal.gp }) }}
    </div>
  </div>
</template>

<style scoped>
.goal-card {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--s3) var(--s2);
  padding: var(--s2) var(--s2) var(--s3);
  border-radius: 20px;
  background: var(--paper);
  color: var(--ink);
  --hue: var(--sky);
  --tint: var(--sky-tint);
  --fill: var(--gold);
}
.reached {
  --hue: var(--leaf);
  --tint: var(--leaf-tint);
  --fill: var(--leaf);
}
.art {
  padding: var(--s2);
  border-radius: 14px;
}
.art img {
  width: clamp(56px, 10vmin, 84px);
}
h3 {
  font-size: clamp(1.125rem, 3vmin, var(--text-xl));
}
p {
  color: var(--ink-soft);
}
.change {
  padding: 0;
  outline-color: var(--ink);
}
.bar {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: var(--s2);
  padding-inline: var(--s1);
  font-size: var(--text-lg);
}
.well {
  flex: 1;
  --well: 28px;
}
</style>
