<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconChosen from '~icons/ph/check-fat-fill'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { itemOf } from '@/content/depths/items'
import { WEAPONS } from '@/content/depths/weapons'
import { itemKey, manoeuvreKey, weaponKey } from '@/content/depths/wordKeys'
import type { Pair } from '@/model/depths/fields'
import type { Line } from '@/model/line'
import { STARTING_ARMOUR, STARTING_SCROLLS } from '@/services/depths/delver/create'
import { describeItem, describeManoeuvre } from '@/services/depths/delver/describeItem'
import { line } from '@/services/lines'
import PairBadge from '../../dice/PairBadge.vue'
import { useLines } from '@/components/play/lines'
import { type ChoiceStep, firstManoeuvres, type Picks, WANTED } from './draft'

type Card = { id: string; key: string; facts: Line[]; picture?: string; pair?: Pair }

const HUES = ['sky', 'peach', 'leaf', 'berry']

const { step, picks } = defineProps<{ step: ChoiceStep; picks: Picks }>()
const emit = defineEmits<{ pick: [id: string] }>()

const { t } = useI18n()
const { text } = useLines()

const itemCard = (id: string): Card => ({
  id,
  key: itemKey(id),
  picture: itemOf(id).picture,
  facts: describeItem(id),
})
const CARDS: Record<ChoiceStep, () => Card[]> = {
  weapon: () =>
    WEAPONS.map(({ id, picture }) => ({
      id,
      picture,
      key: weaponKey(id),
      facts: [line(`depthsLobby.create.styles.${id}`)],
    })),
  manoeuvres: () =>
    firstManoeuvres(picks.weapon[0]).map(({ id, pair }) => ({
      id,
      pair,
      key: manoeuvreKey(id),
      facts: describeManoeuvre(id),
    })),
  armour: () => STARTING_ARMOUR.map(itemCard),
  scroll: () => STARTING_SCROLLS.map(itemCard),
}
const cards = computed(() => CARDS[step]())
</script>

<template>
  <fieldset
    :aria-label="t(`depthsLobby.create.${step}.title`)"
    :style="{ '--across': cards.length % 2 ? 3 : 2 }"
  >
    <label
      v-for="({ id, key, picture, pair, facts }, index) in cards"
      :key="id"
      data-testid="choice"
      :data-id="id"
    >
      <input
        class="visually-hidden"
        :type="WANTED[step] > 1 ? 'checkbox' : 'radio'"
        :name="step"
        :checked="picks[step].includes(id)"
        @change="emit('pick', id)"
      />
      <span
        class="art rayed"
        :style="{ '--hue': `var(--${HUES[index % 4]})`, '--tint': `var(--${HUES[index % 4]}-tint)` }"
      >
        <ArtPicture v-if="picture" :id="picture" />
        <PairBadge v-if="pair" :pair="pair" />
      </span>
      <span class="words">
        <b>{{ t(`${key}.name`) }}</b>
        <span class="flavour">{{ t(`${key}.text`) }}</span>
        <span>{{ facts.map(text).join(' · ') }}</span>
      </span>
      <IconChosen v-if="picks[step].includes(id)" class="tick" aria-hidden="true" />
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  gap: var(--s4);
}
label {
  position: relative;
  display: grid;
  grid-template-columns: 96px 1fr;
  gap: var(--s3);
  padding: var(--s2);
  border-radius: var(--r-lg);
  background: var(--paper);
  box-shadow: var(--shadow-card);
  cursor: pointer;
}
label:has(:checked) {
  background: var(--leaf-tint);
  box-shadow:
    0 0 0 4px var(--leaf),
    0 6px 0 4px var(--leaf-deep);
}
label:has(:focus-visible) {
  outline: 4px solid var(--white);
  outline-offset: 4px;
}
.art {
  display: grid;
  place-items: center;
  min-height: 80px;
  border-radius: var(--r-md);
  font-size: 1.3em;
}
.art > img {
  width: 3.2em;
}
.words {
  display: grid;
  align-content: start;
  gap: 0.2em;
  padding-block: var(--s1);
}
b {
  font-size: 1.25em;
  font-weight: 600;
}
.flavour {
  color: var(--ink-soft);
  font-size: 0.9em;
  font-weight: 500;
}
.tick {
  position: absolute;
  inset: -8px auto auto -4px;
  width: 36px;
  height: 36px;
  padding: 5px;
  border: 3px solid var(--white);
  border-radius: 50%;
  background: var(--leaf-deep);
  color: var(--white);
}
@media (min-width: 700px) {
  fieldset {
    grid-template-columns: repeat(var(--across), 1fr);
  }
  label {
    grid-template: clamp(100px, 13vh, 200px) 1fr / 1fr;
    text-align: center;
  }
  .art {
    font-size: 1.5em;
  }
}
</style>
