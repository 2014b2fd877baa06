<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PackItem } from '@/content/pack'
import { useHands } from '@/components/gear/hands'
import { useGainWords } from '@/components/gear/gains'
import HandButton from '@/components/gear/HandButton.vue'
import PackList from '@/components/gear/PackList.vue'
import ToolSheet from '@/components/gear/ToolSheet.vue'
import HeroAvatar from '@/components/hero/HeroAvatar.vue'
import PlacePage from '@/components/hero/PlacePage.vue'
import { eventIn } from '@/services/events'
import { consumeItem } from '@/services/items/consume'
import { toolsOf } from '@/services/items/equipment'
import { TOOL_NAMES, type ToolName } from '@/services/items/ItemRules'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const gainWords = useGainWords()
const hands = useHands()
const hero = useHeroStore()

const opened = ref<ToolName | null>(null)
const gained = ref('')
const owned = computed(() => toolsOf(family.state, hero.id, family.today))
const tools = computed(() => [...new Set([...owned.value, ...TOOL_NAMES])])

function open(name: ToolName | null): void {
  feedback.play('tap')
  opened.value = name ?? owned.value.find((each) => !hands.value.includes(each)) ?? null
}

async function consume(item: PackItem): Promise<void> {
  const outcome = await hero.act(consumeItem, { item })
  const consumed = outcome.ok && eventIn(outcome.events, 'consumed')
  gained.value = consumed ? t('goods.got', { gains: gainWords(consumed) }) : ''
  if (consumed) feedback.play('drink')
}
</script>

<template>
  <PlacePage :hero-id="heroId" at="goods" :spoken="t('goods.say')">
    <template #default="{ condition }">
      <div class="goods">
        <section class="night hands">
          <h2>{{ t('goods.hands') }}</h2>
          <p>{{ t('goods.handsHint') }}</p>
          <div class="holding">
            <HandButton :name="hands[0]" @click="open(hands[0])" />
            <HeroAvatar class="figure" :hero="condition.hero" />
            <HandButton :name="hands[1]" @click="open(hands[1])" />
          </div>
        </section>
        <section class="night pack">
          <h2>
            {{ t('goods.pack') }} <span role="status">{{ gained }}</span>
          </h2>
          <PackList @consume="consume" />
        </section>
        <section class="night tools">
          <h2>{{ t('goods.tools') }}</h2>
          <ul>
            <li v-for="name in tools" :key="name">
              <HandButton :name="name" :locked="!owned.includes(name)" @click="open(name)" />
            </li>
          </ul>
        </section>
      </div>
    </template>
    <template #over><ToolSheet v-if="opened" :name="opened" equipping @close="opened = null" /></template>
  </PlacePage>
</template>

<style scoped>
.goods {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--s4);
  --hand: clamp(88px, 11vmin, 96px);
}
section {
  padding: var(--s3);
  border-radius: var(--r-lg);
}
h2 {
  margin: 0 var(--s1) var(--s2);
  font-size: var(--text-xl);
}
h2 span {
  color: var(--leaf);
  font-size: 1.125rem;
}
.hands p {
  margin: -6px var(--s1) 0;
  color: var(--on-night-soft);
  font: 500 var(--text-sm) var(--font-body);
}
.holding {
  display: flex;
  align-items: center;
  justify-content: space-evenly;
  padding-top: var(--s2);
}
.figure {
  width: min(38%, 140px);
}
.tools ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--hand), 1fr));
  justify-items: center;
  gap: var(--s3) var(--s2);
}
@media (min-width: 700px) {
  .goods {
    grid-template: 'hands tools' auto 'pack tools' 1fr / minmax(0, 380px) minmax(0, 1fr);
  }
  .tools {
    grid-area: tools;
  }
}
</style>
