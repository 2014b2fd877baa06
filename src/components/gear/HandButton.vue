<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { usePlayer } from '@/components/hero/player'
import { ITEM_RULES, type ToolName } from '@/services/items/ItemRules'
import { countInPack } from '@/services/items/pack'

/** A tool in its round frame, with its cost. */
const { name } = defineProps<{
  name: ToolName | null
  /** It can't be used just now. */
  spent?: boolean
  locked?: boolean
  /** It costs no MP here. */
  free?: boolean
  /** The hero has no use for it yet. */
  quiet?: boolean
}>()

const { t } = useI18n()
const player = usePlayer()

const rule = computed(() => name && ITEM_RULES[name])
const count = computed(() => {
  const item = rule.value?.consumes
  return item && countInPack(player.state.value, player.heroId, item, player.now.value.day)
})
</script>

<template>
  <button class="hand-button" :class="{ spent, locked, quiet }" type="button" data-testid="tool">
    <span class="frame"><ArtPicture :id="rule?.id ?? 'open-hands'" /></span>
    <span class="name">{{ rule ? t(`tools.${rule.id}`) : t('hands.empty') }}</span>
    <span v-if="locked" class="cost">
      <ArtPicture id="locked" /><span class="visually-hidden">{{ t('hands.locked') }}</span>
    </span>
    <span v-else-if="count !== undefined" class="cost">{{ t('hands.count', { n: count }) }}</span>
    <span v-else-if="rule?.mp && !free" class="cost">
      <ArtPicture id="droplet" /><span aria-hidden="true">{{ rule.mp }}</span>
      <span class="visually-hidden">{{ t('amounts.mp', { n: rule.mp }) }}</span>
    </span>
  </button>
</template>

<style scoped>
.hand-button {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  width: var(--hand, 72px);
  border-radius: var(--r-md);
  font-size: max(12px, var(--hand, 72px) * 0.145);
  transition: scale var(--t-press);
}
.hand-button:active {
  scale: 0.94;
}
.frame {
  width: 88%;
  padding: 9%;
  border: 0.3em solid var(--sun);
  border-radius: 50%;
  background: radial-gradient(circle at 50% 35%, var(--sky-tint), var(--grape));
  box-shadow:
    0 0 0 3px var(--ink),
    inset 0 -6px 0 #0002;
}
.frame img {
  width: 100%;
}
.name {
  z-index: 1;
  width: 100%;
  margin-top: -0.9em;
  padding: 0.15em 0.1em 0.2em;
  border: 2px solid var(--night-3);
  border-radius: 0.8em;
  background: var(--night);
  color: var(--white);
  line-height: 1;
}
.cost {
  position: absolute;
  top: -2px;
  left: -2px;
  display: flex;
  align-items: center;
  padding: 0.05em 0.4em;
  border: 2px solid var(--ink);
  border-radius: var(--r-pill);
  background: var(--white);
  color: var(--ink);
}
.cost img {
  width: 1.15em;
}
.spent .frame,
.locked .frame {
  border-color: #b9b0d6;
  background: #6f6596;
}
.spent .frame img {
  opacity: 0.55;
}
.locked .frame img {
  opacity: 0.5;
  filter: grayscale(1);
}
.quiet:not(:focus-visible) .frame {
  border-color: var(--white);
  box-shadow: none;
  opacity: 0.55;
  scale: 0.7;
  translate: 0 20%;
}
.quiet:not(:focus-visible) .name {
  opacity: 0;
}
</style>
