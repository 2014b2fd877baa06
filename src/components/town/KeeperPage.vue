<script setup lang="ts">
import KeeperCounter from '@/components/art/town/KeeperCounter.vue'
import type { KeptPlace } from '@/components/art/town/keepers'
import RoomScene from '@/components/art/town/RoomScene.vue'
import PlacePage from '@/components/hero/PlacePage.vue'
import type { Condition } from '@/services/hero/condition'
import type { Thanks } from './thanks'
import ThanksBanner from './ThanksBanner.vue'

/** A place in the town: its room, and its keeper saying `line`. The speaker reads that, and then `more`. */
const {
  gauges = 'gold',
  more = [],
  thanks = undefined,
} = defineProps<{
  heroId: string
  at: KeptPlace
  line: string
  more?: string[]
  gauges?: 'vitals' | 'gold' | 'both'
  covered?: boolean
  dim?: boolean
  glad?: boolean
  thanks?: Thanks
}>()
defineSlots<{ default: (props: { condition: Condition }) => unknown; over?: () => unknown }>()
</script>

<template>
  <PlacePage
    :hero-id="heroId"
    :at="at"
    :gauges="gauges"
    :covered="covered"
    :spoken="[line, ...more].join(' ')"
  >
    <template #scene><RoomScene :place="at" :dim="dim" /></template>
    <template #default="{ condition }">
      <div class="visit">
        <div class="keeper">
          <KeeperCounter class="counter" :place="at" :glad="glad || !!thanks" />
          <p class="speech" role="status">{{ line }}</p>
        </div>
        <div class="business"><slot :condition="condition" /></div>
      </div>
    </template>
    <template #over>
      <div role="status"><ThanksBanner v-if="thanks" :key="thanks.count" :thanks="thanks" /></div>
      <slot name="over" />
    </template>
  </PlacePage>
</template>

<style scoped>
.visit,
.business {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: var(--s4);
  min-width: 0;
}
.keeper {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--s4);
}
.counter {
  flex: none;
  width: clamp(108px, min(36vw, 21vh), 280px);
}
.speech {
  position: relative;
  width: 20em;
  padding: 0.7em 0.85em;
  border: 3px solid var(--ink);
  border-radius: 1.2em;
  background: var(--white);
  font-size: clamp(1rem, 3.1vmin, var(--text-xl));
}
.speech::before {
  content: '';
  position: absolute;
  top: calc(50% - 9px);
  left: -11px;
  width: 18px;
  height: 18px;
  border: inherit;
  border-width: 0 0 3px 3px;
  background: inherit;
  rotate: 45deg;
}
@media (min-width: 900px) and (orientation: landscape) {
  .visit {
    flex-direction: row;
    gap: var(--s5);
  }
  .business {
    flex: 1 1 0;
  }
  .keeper {
    position: sticky;
    top: 0;
    flex-direction: column-reverse;
    align-self: flex-start;
    width: 300px;
  }
  .counter {
    width: min(100%, 38vh);
  }
  .speech {
    width: 100%;
    font-size: var(--text-lg);
  }
  .speech::before {
    top: calc(100% - 7px);
    left: calc(50% - 9px);
    rotate: -45deg;
  }
}
</style>
