<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconCheck from '~icons/ph/check-fat-fill'
import IconSword from '~icons/ph/sword-bold'
import ArtPicture from '@/components/art/ArtPicture.vue'
import type { Chore } from '@/model/quest'

/** `teammate` names who ticked it, when that wasn't this hero. */
defineProps<{ chore: Chore; ticked: boolean; next: boolean; teammate?: string }>()
const emit = defineEmits<{ toggle: [] }>()

const { t } = useI18n()
</script>

<template>
  <button
    class="chore-row"
    :class="{ ticked, next }"
    type="button"
    role="checkbox"
    :aria-checked="ticked"
    @click="emit('toggle')"
  >
    <span class="tile"><ArtPicture :id="chore.picture" /></span>
    <span class="title typed">
      {{ chore.title }}
      <small v-if="teammate">{{ t('sheet.tickedBy', { name: teammate }) }}</small>
    </span>
    <span class="box" aria-hidden="true">
      <IconCheck v-if="ticked" />
      <IconSword v-else-if="next" />
    </span>
  </button>
</template>

<style scoped>
.chore-row {
  display: flex;
  align-items: center;
  gap: 0.5em;
  width: 100%;
  min-height: var(--target-kid);
  padding: 0.3em 0.5em 0.3em 0.3em;
  border-radius: 1.05em;
  background: var(--row, var(--paper));
  box-shadow: 0 5px 0 var(--paper-edge);
  color: var(--ink);
  text-align: start;
  transition: translate var(--t-press);
}
.chore-row:active {
  translate: 0 3px;
}
.tile {
  flex: none;
  width: var(--tile, 2.8em);
  padding: 0.3em;
  border-radius: 0.8em;
  background: var(--sky-tint);
}
.tile img {
  width: 100%;
}
.title {
  flex: 1;
}
small {
  display: block;
  font: 500 var(--text-sm) var(--font-body);
}
.box {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.1em;
  height: 2.1em;
  border: 4px solid var(--ink-soft);
  border-radius: 50%;
  background: var(--white);
}
.ticked {
  background: var(--leaf-tint);
  box-shadow: 0 5px 0 #7fc98c;
  color: var(--done);
}
.ticked .tile {
  background: var(--white);
}
.ticked .box {
  border: 0;
  background: var(--done);
  color: var(--white);
}
.next {
  box-shadow:
    0 0 0 4px var(--sun),
    0 5px 0 4px var(--sun-lip);
}
.next .tile {
  background: var(--sun-tint);
}
.next .box {
  border: 0;
  background: var(--action);
  box-shadow: var(--shadow-action);
}
</style>
