<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconOpen from '~icons/ph/caret-down-bold'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { useScheduleText } from '@/components/compendium/scheduleText'
import type { StarterQuest } from '@/content/library'
import { useFamilyStore } from '@/stores/family'
import StarterDetails from './StarterDetails.vue'

const props = defineProps<{ starter: StarterQuest }>()
const picked = defineModel<string[]>({ required: true })

const { t } = useI18n()
const family = useFamilyStore()
const scheduleText = useScheduleText()
const isOpen = ref(false)

const title = computed(() => t(`library.${props.starter.id}.title`))
const when = computed(() => {
  const { repeat, part } = props.starter
  const days = scheduleText({ repeat, start: family.today, end: null, count: null })
  return part === 'any' ? days : `${days} · ${t(`parts.${part}`)}`
})
</script>

<template>
  <li class="starter">
    <label>
      <input v-model="picked" type="checkbox" :value="starter.id" />
      <ArtPicture :id="starter.picture" :size="40" loading="lazy" />
      <span>
        <strong>{{ title }}</strong> <span class="soft">{{ when }}</span>
      </span>
    </label>
    <button
      type="button"
      :aria-expanded="isOpen"
      :aria-label="t('setup.quests.details', { title })"
      @click="isOpen = !isOpen"
    >
      <IconOpen aria-hidden="true" />
    </button>
    <StarterDetails v-if="isOpen" class="details" :starter="starter" />
  </li>
</template>

<style scoped>
.starter {
  display: grid;
  grid-template-columns: minmax(0, 1fr) var(--target);
  border: 2px solid var(--line);
  border-radius: var(--r-md);
}
.starter:has(:checked) {
  border-color: transparent;
  background: var(--accent-tint);
}
label {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 56px;
  padding: var(--s1) 0 var(--s1) 10px;
  line-height: 1.2;
  cursor: pointer;
}
input {
  flex: none;
  width: 24px;
  height: 24px;
  margin: 0;
  accent-color: var(--accent);
}
strong {
  display: block;
  font-weight: 500;
}
button {
  display: grid;
  place-items: center;
  border-radius: var(--r-md);
  color: var(--accent);
}
[aria-expanded='true'] svg {
  rotate: 180deg;
}
.details {
  grid-column: 1 / -1;
}
</style>
