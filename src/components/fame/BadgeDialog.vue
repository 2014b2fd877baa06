<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import HoorayButton from '@/components/play/HoorayButton.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import type { Badge } from '@/content/badges'
import { useFeedbackStore } from '@/stores/feedback'
import BadgeMedal from './BadgeMedal.vue'
import { useFameWords } from './words'

const ON_SHOW = 3

const { badges } = defineProps<{ badges: Badge[] }>()
defineEmits<{ close: [] }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const words = useFameWords()

const only = computed(() => (badges.length === 1 ? badges[0] : undefined))
const title = computed(() =>
  only.value ? t('fame.one', { name: words.badge(only.value) }) : t('fame.many', badges.length),
)

onMounted(() => feedback.celebrate('level'))
</script>

<template>
  <PlayDialog
    :title="title"
    :text="only && words.hint(only)"
    :spoken="only ? '' : badges.map(words.badge).join('. ')"
    hue="sky"
    data-testid="new-badges"
    @dismiss="$emit('close')"
  >
    <template #art>
      <BadgeMedal
        v-for="(badge, index) in badges.slice(-ON_SHOW)"
        :key="badge.id"
        class="shown"
        :class="{ among: !only }"
        :style="{ animationDelay: `${index * 150}ms` }"
        :picture="badge.picture"
        :metal="badge.metal"
      />
    </template>
    <ul v-if="!only" tabindex="0" :aria-label="title">
      <li v-for="badge in badges" :key="badge.id">
        <BadgeMedal class="small" :picture="badge.picture" :metal="badge.metal" />
        <span>
          {{ words.badge(badge) }} <small>{{ words.hint(badge) }}</small>
        </span>
      </li>
    </ul>
    <template #buttons>
      <slot />
      <HoorayButton @click="$emit('close')" />
    </template>
  </PlayDialog>
</template>

<style scoped>
.shown {
  animation: land 800ms var(--ease-pop) backwards;
}
.shown.among {
  max-width: min(19vw, var(--art) * 0.5);
}
ul {
  display: grid;
  gap: 6px;
  width: 100%;
  max-height: 28vh;
  overflow-y: auto;
  text-align: start;
}
li {
  display: flex;
  align-items: center;
  gap: var(--s3);
  padding: 6px var(--s3);
  border-radius: var(--r-md);
  background: var(--sky-tint);
  font-size: 1.125rem;
}
.small {
  width: 44px;
}
small {
  display: block;
  color: var(--ink-soft);
  font-size: var(--text-sm);
  font-weight: 500;
}
@keyframes land {
  from {
    rotate: -1turn;
    scale: 0;
  }
}
</style>
