<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { AMOUNT_PICTURES } from '@/components/play/amounts'
import SpeakButton from '@/components/play/SpeakButton.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { RefusalCode } from '@/services/refusals'
import ApBar from './ApBar.vue'
import SpellPrice from './SpellPrice.vue'
import type { WordedSpell } from './spells'
import SpellSigil from './SpellSigil.vue'

const { spell } = defineProps<{ spell: WordedSpell }>()
const emit = defineEmits<{ cast: [] }>()

const WHY_PICTURES: Partial<Record<RefusalCode, string>> = {
  'not-enough-mp': AMOUNT_PICTURES.mp,
  'not-enough-ap': AMOUNT_PICTURES.ap,
  'only-in-a-fight': 'crossed-swords',
  'nothing-to-pick': 'scroll',
}

const { t } = useI18n()

const about = computed(() => spell.power.description || spell.does)
const whyPicture = computed(
  () =>
    (spell.refusal && WHY_PICTURES[spell.refusal.code]) ?? (spell.readyOn ? 'hourglass-not-done' : 'locked'),
)
const spoken = computed(() => {
  const { power, cost, frequency, why } = spell
  const price = t('spells.sayPrice', { cost, often: t(`spells.often.${frequency}`) })
  return [`${power.name}.`, about.value, price, why || t('spells.sayReady')].join(' ')
})
</script>

<template>
  <li class="spell-entry" data-testid="spell">
    <div class="head">
      <SpellSigil :picture="spell.power.picture" :lit="!spell.refusal" />
      <div class="words">
        <h2 class="typed">{{ spell.power.name }}</h2>
        <p v-if="about" class="typed">{{ about }}</p>
      </div>
    </div>
    <SpellPrice :spell="spell" />
    <ApBar v-if="spell.ap" v-bind="spell.ap" />
    <div class="foot">
      <p v-if="spell.why" class="why"><ArtPicture :id="whyPicture" :size="36" />{{ spell.why }}</p>
      <PlayButton
        v-else
        tone="action"
        picture="crystal-ball"
        :aria-label="t('spells.castName', { name: spell.power.name })"
        @click="emit('cast')"
      >
        {{ t('spells.cast') }}
      </PlayButton>
      <SpeakButton :text="spoken" />
    </div>
  </li>
</template>

<style scoped>
.spell-entry {
  display: flex;
  flex-direction: column;
  gap: 10px;
}
.head {
  display: grid;
  grid-template-columns: clamp(84px, 12vmin, 108px) minmax(0, 1fr);
  align-items: center;
  gap: var(--s3);
}
h2 {
  font-size: clamp(var(--text-xl), 3.4vmin, 1.75rem);
  line-height: 1.1;
}
.words p {
  margin-top: 2px;
  color: var(--ink-soft);
  font: 500 clamp(0.9375rem, 2vmin, var(--text-md)) / 1.3 var(--font-body);
}
.foot {
  display: flex;
  align-items: center;
  gap: var(--s1);
  margin-top: auto;
}
.foot > :first-child {
  flex: 1;
}
.why {
  display: flex;
  align-items: center;
  gap: var(--s2);
  min-height: 56px;
  padding: var(--s1) var(--s3);
  border-radius: var(--r-md);
  background: var(--grape-tint);
  color: var(--waiting);
  font-size: 1.0625rem;
}
</style>
