<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconDrop from '~icons/ph/x-bold'
import PlayButton from '@/components/ui/PlayButton.vue'
import { LIMITS } from '@/model/terms'
import { dropWish, wishesOf } from '@/services/town/wishes'
import { useFamilyStore } from '@/stores/family'
import { useFeedbackStore } from '@/stores/feedback'
import { useHeroStore } from '@/stores/hero'
import TownPanel from './TownPanel.vue'
import TownRow from './TownRow.vue'

const emit = defineEmits<{ wish: [] }>()

const { t } = useI18n()
const family = useFamilyStore()
const feedback = useFeedbackStore()
const hero = useHeroStore()

const wishes = computed(() => wishesOf(family.state, hero.id))

async function letGo(wishId: string): Promise<void> {
  if ((await hero.act(dropWish, { wishId })).ok) feedback.play('untick')
}
</script>

<template>
  <TownPanel picture="shooting-star" :title="t('wishes.title')">
    <ul v-if="wishes.length > 0" class="bag-rows">
      <TownRow
        v-for="{ id, picture, title, declined } in wishes"
        :key="id"
        :picture="picture"
        :title="title"
        :mark="declined ? 'rainbow' : 'hourglass-not-done'"
        :text="t(declined ? 'wishes.declined' : 'wishes.open')"
      >
        <PlayButton :aria-label="t('wishes.letGo', { title })" @click="letGo(id)">
          <IconDrop aria-hidden="true" />
        </PlayButton>
      </TownRow>
    </ul>
    <PlayButton v-if="wishes.length < LIMITS.wishes" picture="magic-wand" @click="emit('wish')">
      {{ t('wishes.make') }}
    </PlayButton>
    <p v-else class="full">{{ t('refusals.too-many-wishes', { max: LIMITS.wishes }) }}</p>
  </TownPanel>
</template>

<style scoped>
.full {
  color: var(--on-night-soft);
  text-align: center;
}
</style>
