<script setup lang="ts">
import { onMounted, onUnmounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconErase from '~icons/ph/backspace-bold'

/** Takes taps and typed digits, and hands over the PIN at its last one. */
const props = defineProps<{ length: number; checking: boolean; disabled: boolean }>()
const emit = defineEmits<{ entered: [pin: string] }>()

const { t } = useI18n()
const digits = ref('')

function press(digit: string): void {
  if (props.disabled) return
  const pin = digits.value + digit
  digits.value = pin.length < props.length ? pin : ''
  if (pin.length >= props.length) emit('entered', pin)
}

function erase(): void {
  digits.value = digits.value.slice(0, -1)
}

function onKey({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
  if (ctrlKey || metaKey || altKey || repeat) return
  if (/^\d$/.test(key)) press(key)
  else if (key === 'Backspace') erase()
}

onMounted(() => window.addEventListener('keydown', onKey))
onUnmounted(() => window.removeEventListener('keydown', onKey))
</script>

<template>
  <div class="pad" data-testid="pin-pad" role="group" :aria-label="t('gm.pin')">
    <p class="dots" role="status">
      <span v-for="at in length" :key="at" class="dot" :class="{ full: checking || at <= digits.length }" />
      <span class="visually-hidden">{{ t('gm.lock.digits', { n: digits.length, length }) }}</span>
    </p>
    <button
      v-for="digit in '1234567890'"
      :key="digit"
      type="button"
      :class="{ zero: digit === '0' }"
      :disabled="disabled"
      @click="press(digit)"
    >
      {{ digit }}
    </button>
    <button type="button" class="erase" :aria-label="t('gm.lock.erase')" :disabled="disabled" @click="erase">
      <IconErase aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--s2);
  width: min(100%, 320px);
}
.dots {
  display: flex;
  grid-column: 1 / -1;
  justify-content: center;
  gap: var(--s3);
  padding-bottom: var(--s2);
}
.dot {
  width: 18px;
  height: 18px;
  border: 2px solid var(--control-line);
  border-radius: 50%;
}
.dot.full {
  border-color: var(--accent);
  background: var(--accent);
}
button {
  display: grid;
  place-items: center;
  height: clamp(60px, 9dvh, 80px);
  border-radius: var(--r-md);
  background: var(--surface);
  box-shadow: 0 2px 0 var(--line);
  font: 500 1.75rem var(--font-display);
  user-select: none;
}
button:active {
  background: var(--accent-tint);
}
button:disabled {
  opacity: 0.45;
  cursor: default;
}
.zero {
  grid-column: 2;
}
.erase {
  background: none;
  box-shadow: none;
  font-size: var(--text-xl);
}
</style>
