<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconCheck from '~icons/ph/check-fat-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { type ChecklistItem, choresLeft } from '@/services/quests/checklist'

/** Beyond this the segments are too thin for a picture. */
const MOST_PICTURED = 6

defineProps<{ name: string; checklist: ChecklistItem[] }>()

const { t } = useI18n()
const standing = (list: ChecklistItem[]): ChecklistItem[] => [
  ...list.filter(({ tickedBy }) => !tickedBy.length).reverse(),
  ...list.filter(({ tickedBy }) => tickedBy.length),
]
</script>

<template>
  <header class="beast-health night">
    <h1 class="typed">{{ name }}</h1>
    <p><ArtPicture id="red-heart" />{{ t('battle.left', choresLeft(checklist)) }}</p>
    <div class="segments" aria-hidden="true">
      <span
        v-for="{ chore, tickedBy } in standing(checklist)"
        :key="chore.id"
        :class="{ gone: tickedBy.length }"
      >
        <template v-if="checklist.length <= MOST_PICTURED">
          <IconCheck v-if="tickedBy.length" />
          <ArtPicture v-else :id="chore.picture" />
        </template>
      </span>
    </div>
  </header>
</template>

<style scoped>
.beast-health {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.3em 0.5em;
  min-width: 0;
  padding: 0.6em 0.85em 0.75em;
  border-radius: 1.6em;
}
h1 {
  overflow: hidden;
  font-size: max(1.9em, 20px);
  text-overflow: ellipsis;
  white-space: nowrap;
}
p {
  display: flex;
  align-items: center;
  gap: 0.3em;
  font-size: max(1.2em, 15px);
}
p img {
  width: 1.4em;
}
.segments {
  display: flex;
  gap: 0.3em;
  width: 100%;
}
span {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  min-width: 0;
  height: 3.2em;
  border-radius: 0.85em;
  background: linear-gradient(#ff8aa6, var(--hp));
  box-shadow:
    inset 0 0.25em 0 #fff7,
    inset 0 -0.3em 0 #b81e4e88;
}
span img {
  width: 2.6em;
  padding: 0.3em;
  border-radius: 50%;
  background: var(--white);
}
.gone {
  background: #120830;
  box-shadow: var(--shadow-well);
  color: var(--leaf);
}
</style>
