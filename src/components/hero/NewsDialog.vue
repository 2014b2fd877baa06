<script setup lang="ts">
import { computed, onMounted, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import HoorayButton from '@/components/play/HoorayButton.vue'
import HeroAvatar from './HeroAvatar.vue'
import PlayDialog from '@/components/play/PlayDialog.vue'
import RewardChips from '@/components/play/RewardChips.vue'
import type { Condition } from '@/services/hero/condition'
import { markNewsSeen, type News, type Tiding } from '@/services/hero/news'
import { NO_REWARD, plus } from '@/services/quests/rewards'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'
import LevelShield from './LevelShield.vue'

const { news, condition } = defineProps<{ news: News; condition: Condition }>()
const emit = defineEmits<{ unsaved: [] }>()

const { t } = useI18n()
const feedback = useFeedbackStore()
const hero = useHeroStore()

const title = computed(() => {
  if (news.newLevel) return t('news.level', { level: news.newLevel })
  return t(news.tidings.some(({ quest }) => quest) ? 'news.paid' : 'news.gift')
})
const text = computed(() =>
  news.newLevel ? t('news.stronger', { hp: condition.maxHp, mp: condition.maxMp }) : '',
)
const total = computed(() => news.tidings.reduce((sum, { reward }) => plus(sum, reward), NO_REWARD))
const nameOf = ({ quest }: Tiding): string => quest?.title ?? t('news.fromGm')
const spoken = computed(() => news.tidings.map((tiding) => `${nameOf(tiding)}. ${tiding.note}`).join(' '))

const celebrate = (): void => feedback.celebrate(news.newLevel ? 'level' : 'coins')
onMounted(celebrate)
// Pay that comes from another device meanwhile joins the list. A level that it brings has its own fanfare.
watch(
  () => news.newLevel,
  (level) => level && celebrate(),
)

async function close(): Promise<void> {
  const seen = { ids: news.tidings.map(({ id }) => id), level: news.newLevel }
  if (!(await hero.act(markNewsSeen, seen)).ok) emit('unsaved')
}
</script>

<template>
  <PlayDialog
    :title="title"
    :text="text"
    :spoken="spoken"
    :hue="news.newLevel ? 'grape' : 'sun'"
    data-testid="news"
    @dismiss="close"
  >
    <template #art>
      <HeroAvatar :hero="condition.hero" pose="cheer" />
      <div v-if="news.newLevel" class="level" aria-hidden="true"><LevelShield :level="news.newLevel" /></div>
    </template>
    <RewardChips class="total" :reward="total" />
    <ul v-if="news.tidings.length" class="tidings" tabindex="0" :aria-label="title">
      <li v-for="tiding in news.tidings" :key="tiding.id">
        <ArtPicture :id="tiding.quest?.picture ?? 'wrapped-gift'" :size="40" />
        <span class="what typed">
          {{ nameOf(tiding) }}
          <small v-if="tiding.note" class="typed">{{ t('sheet.note', { note: tiding.note }) }}</small>
        </span>
        <RewardChips v-if="news.tidings.length > 1" :reward="tiding.reward" :only="['xp', 'gp']" />
      </li>
    </ul>
    <template #buttons>
      <HoorayButton @click="close" />
    </template>
  </PlayDialog>
</template>

<style scoped>
.level {
  align-self: center;
  font-size: calc(var(--art) / 6.5);
  animation: land 900ms var(--ease-pop);
}
@keyframes land {
  from {
    rotate: -1turn;
    scale: 0;
  }
}
.total {
  justify-content: center;
  font-size: var(--text-xl);
}
.tidings {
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
  gap: var(--s2);
  padding: 6px var(--s2);
  border-radius: var(--r-md);
  background: var(--leaf-tint);
  --chip: var(--white);
}
.what {
  flex: 1;
  font-size: 1.125rem;
}
small {
  display: block;
  color: var(--leaf-deep);
  font-size: var(--text-md);
}
</style>
