<script setup lang="ts">
import { IonModal } from '@ionic/vue?lazy'
import { computed, inject, onBeforeUnmount, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconClose from '~icons/ph/x-bold'
import { useUpdateHold } from '@/stores/updates'
import { useBackGesture } from './backGesture'
import { IS_COVERED } from './cover'
import { sheetRemover } from './sheetRemoval'

/** A sheet that is open for as long as it is rendered: show it with `v-if`, and remove it on `close`. */
const { mood = 'calm' } = defineProps<{ label: string; mood?: 'calm' | 'play' }>()
const emit = defineEmits<{ close: [] }>()

defineOptions({ inheritAttrs: false })

const { t } = useI18n()
const isCovered = inject(IS_COVERED, ref(false))
const isOpen = computed(() => !isCovered.value)
useUpdateHold()
useBackGesture(
  () => emit('close'),
  () => isOpen.value,
)

/** Just after this event Ionic moves its element back into the page, even if Vue has removed it by then. */
function onDismissed(): void {
  if (isOpen.value) setTimeout(() => emit('close'))
}

// Ionic has moved the sheet out of its page, so removing one of its ancestors would leave it on screen.
// And it gives the focus back only when it dismisses the sheet itself.
const frame = useTemplateRef('frame')
const remove = sheetRemover()
onBeforeUnmount(() => {
  const modal = frame.value?.closest('ion-modal')
  if (modal) remove(modal)
})
</script>

<template>
  <div class="sheet-place">
    <!-- With Ionic's usual handle, two open sheets take the focus from each other without end. -->
    <IonModal
      v-bind="$attrs"
      class="app-sheet"
      :class="mood"
      :is-open="isOpen"
      :aria-label="label"
      keep-contents-mounted
      :breakpoints="[0, 1]"
      :initial-breakpoint="1"
      :expand-to-scroll="false"
      handle-behavior="none"
      @did-dismiss="onDismissed"
    >
      <div ref="frame" class="frame">
        <button class="close" type="button" :aria-label="t('app.close')" @click="emit('close')">
          <IconClose aria-hidden="true" />
        </button>
        <div class="body ion-content-scroll-host"><slot /></div>
        <div v-if="$slots.footer" class="footer"><slot name="footer" /></div>
      </div>
    </IonModal>
  </div>
</template>

<style>
ion-modal.app-sheet {
  --height: auto;
  --width: 100%;
  --max-width: 640px;
  --border-radius: var(--r-lg) var(--r-lg) 0 0;
  --background: var(--surface);
  --backdrop-opacity: 0.5;
  align-items: flex-end;
}
ion-modal.app-sheet.play {
  --background: var(--paper);
  --max-width: 720px;
  color: var(--ink);
}
</style>

<style scoped>
/* It stays in the page when Ionic moves the sheet out. Vue would draw a `v-else` wherever the sheet had gone. */
.sheet-place {
  display: contents;
}
.frame {
  display: flex;
  flex-direction: column;
  max-height: calc(100dvh - 24px - var(--safe-top));
  padding-bottom: var(--safe-bottom);
}
.body {
  min-height: 0;
  padding: var(--s5) var(--s4) var(--s4);
  overflow-y: auto;
  overscroll-behavior: contain;
}
.footer {
  padding: var(--s2) var(--s4) var(--s4);
}
.close {
  position: absolute;
  z-index: 2;
  top: var(--s2);
  right: var(--s2);
  display: grid;
  place-items: center;
  width: var(--target);
  height: var(--target);
  border-radius: 50%;
  background: var(--background);
}
.play .close {
  width: var(--target-kid);
  height: var(--target-kid);
  background: var(--paper-2);
  font-size: var(--text-xl);
}
</style>
