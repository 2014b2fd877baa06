<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayNote from '@/components/play/PlayNote.vue'
import SheetTitle from '@/components/play/SheetTitle.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import { creatureKey } from '@/content/depths/wordKeys'
import type { Run } from '@/model/depths/run'
import { foeAt } from '@/services/depths/combat/fighters'
import { twistOf } from '@/services/depths/combat/twists'
import type { Move } from '@/services/depths/moves'
import EffectChips from '../../explore/EffectChips.vue'
import DeedButton from '../../explore/room/DeedButton.vue'
import { useLines } from '@/components/play/lines'
import { trayOf } from './tray'

const { run, target } = defineProps<{ run: Run; target: number }>()
const emit = defineEmits<{ close: []; move: [move: Move] }>()

const { t } = useI18n()
const { text } = useLines()
const shelves = computed(() => trayOf(run, target))
const foe = computed(() => t(`${creatureKey(foeAt(run, target).creature)}.name`))
</script>

<template>
  <AppSheet :label="t('depthsCombat.tray.title')" mood="play" lang="en" @close="emit('close')">
    <SheetTitle picture="health-potion" :title="t('depthsCombat.tray.title')" />
    <section v-for="{ id, offers } in shelves" :key="id" class="bag-rows">
      <h3>{{ t(`depthsCombat.tray.${id}.title`, { foe }) }}</h3>
      <p>
        {{ t(`depthsCombat.tray.${id}.text`) }}
        <b v-if="twistOf(run).throwFactor && (id === 'throw' || id === 'bomb')">
          {{ t('depthsCombat.tray.factor', { n: twistOf(run).throwFactor }) }}
        </b>
      </p>
      <DeedButton
        v-for="(offer, at) in offers"
        :key="at"
        :move="offer.move"
        :picture="offer.picture"
        :title="text(offer.title)"
        :data-testid="`tray-${id}`"
        @move="emit('move', $event)"
      >
        <EffectChips v-if="offer.effects.length" :effects="offer.effects" />
        <span v-for="fact in offer.facts" :key="fact.key">{{ text(fact) }}</span>
      </DeedButton>
    </section>
    <PlayNote v-if="!shelves.length" picture="backpack" :text="t('depthsCombat.tray.empty')" />
  </AppSheet>
</template>

<style scoped>
section + section {
  margin-top: var(--s5);
}
h3 {
  font-size: var(--text-lg);
}
p {
  margin-top: -6px;
  color: var(--ink-soft);
  font-weight: 500;
}
</style>
