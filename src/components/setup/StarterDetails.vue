<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import BeastFigure from '@/components/art/BeastFigure.vue'
import { BEASTS } from '@/content/beasts'
import type { StarterQuest } from '@/content/library'
import { defaultReward } from '@/services/quests/rewards'

const props = defineProps<{ starter: StarterQuest }>()

const { t } = useI18n()
const facts = computed(() => {
  const [from, to] = props.starter.ages
  return t('setup.quests.facts', { from, to, ...defaultReward(props.starter.stars) })
})
</script>

<template>
  <div class="inside">
    <div>
      <ol>
        <li v-for="chore in starter.chores" :key="chore.id">
          <ArtPicture :id="chore.picture" :size="28" />{{ t(`library.${starter.id}.chores.${chore.id}`) }}
        </li>
      </ol>
      <p class="soft">{{ facts }}</p>
      <p v-if="starter.sharing !== 'each'" class="soft">{{ t(`setup.quests.sharing.${starter.sharing}`) }}</p>
    </div>
    <figure>
      <BeastFigure :look="BEASTS[starter.beast]" pose="idle" />
      <figcaption class="soft">{{ t(`beastNames.${starter.beast}`) }}</figcaption>
    </figure>
  </div>
</template>

<style scoped>
.inside {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 88px;
  gap: var(--s2);
  padding: var(--s1) var(--s3) var(--s3);
}
li {
  display: flex;
  align-items: center;
  gap: var(--s2);
  margin-bottom: var(--s1);
  font-size: var(--text-sm);
}
figcaption {
  line-height: 1.1;
  text-align: center;
}
</style>
