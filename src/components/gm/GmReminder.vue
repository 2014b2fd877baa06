<script setup lang="ts">
import type { Component } from 'vue'
import { useI18n } from 'vue-i18n'
import IconClose from '~icons/ph/x-bold'
import CalmButton from '@/components/ui/CalmButton.vue'

defineProps<{ icon: Component; text: string; action?: string }>()
defineEmits<{ act: []; dismiss: [] }>()

const { t } = useI18n()
</script>

<template>
  <li class="reminder">
    <component :is="icon" class="icon" aria-hidden="true" />
    <div class="words">
      <p>{{ text }}</p>
      <CalmButton v-if="action" @click="$emit('act')">{{ action }}</CalmButton>
    </div>
    <button type="button" class="dismiss" :aria-label="t('gm.reminders.dismiss')" @click="$emit('dismiss')">
      <IconClose aria-hidden="true" />
    </button>
  </li>
</template>

<style scoped>
.reminder {
  display: flex;
  align-items: center;
  gap: var(--s2);
  padding-left: var(--s3);
  border-radius: var(--r-md);
  background: var(--warn-tint);
  font-size: var(--text-sm);
}
.icon {
  color: var(--warn);
  font-size: var(--text-lg);
}
.words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--s2);
  padding-block: var(--s2);
}
p {
  flex: 1 1 auto;
}
.dismiss {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--target);
  height: var(--target);
}
</style>
