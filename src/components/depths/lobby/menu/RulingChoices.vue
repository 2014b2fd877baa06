<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import PlayButton from '@/components/ui/PlayButton.vue'
import { sheetOf } from '@/services/depths/delver/sheet'
import { exitWords } from '@/services/depths/explore/log'
import { whyNotRule } from '@/services/depths/explore/ruling'
import type { Ruling } from '@/services/depths/moves'
import { type Game, roomAt } from '@/services/depths/turn'
import { line } from '@/services/lines'
import { useLines } from '@/components/play/lines'
import BigField from '../creation/BigField.vue'
import PaperCard from '../PaperCard.vue'

const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ rule: [ruling: Ruling] }>()

const { t } = useI18n()
const { text } = useLines()

const most = computed(() => sheetOf(game.run.delver).fullStamina)
const stamina = ref(String(most.value))

function offer(ruling: Ruling, label: string): { ruling: Ruling; label: string; why: string | null } {
  const refused = whyNotRule(game, ruling)
  return { ruling, label, why: refused && text(refused) }
}

/** An exit that is open needs no button, so the reasons only show when none can be opened. */
const exits = computed(() => {
  const all = roomAt(game.run).exits.map((exit, index) =>
    offer({ type: 'open', exit: index }, text(line('depthsLobby.ruling.open.do', exitWords(exit)))),
  )
  const shut = all.filter(({ why }) => !why)
  return shut.length
    ? shut
    : all.filter(({ why }, index) => all.findIndex((each) => each.why === why) === index)
})

const cards = computed(() => [
  {
    id: 'reroll',
    picture: 'game-die',
    offers: [offer({ type: 'reroll' }, t('depthsLobby.ruling.reroll.do'))],
  },
  { id: 'open', picture: 'old-key', offers: exits.value },
  {
    id: 'stamina',
    picture: 'red-heart',
    offers: [
      offer(
        { type: 'set-stamina', stamina: Number(stamina.value) },
        t('depthsLobby.ruling.stamina.do', { n: Number(stamina.value) }),
      ),
    ],
  },
])
</script>

<template>
  <PaperCard
    v-for="{ id, picture, offers } in cards"
    :key="id"
    :title="t(`depthsLobby.ruling.${id}.title`)"
    :picture="picture"
  >
    <p class="soft-words">{{ t(`depthsLobby.ruling.${id}.text`, { now: game.run.delver.stamina, most }) }}</p>
    <BigField
      v-if="id === 'stamina'"
      v-model="stamina"
      inputmode="numeric"
      :aria-label="t('depthsLobby.ruling.stamina.title')"
      data-testid="ruling-stamina"
    />
    <template v-for="({ ruling, label, why }, index) in offers" :key="index">
      <p v-if="why" class="why" role="status" :data-testid="`why-not-${id}`">{{ why }}</p>
      <PlayButton v-else :data-testid="`rule-${id}`" @click="emit('rule', ruling)">{{ label }}</PlayButton>
    </template>
  </PaperCard>
</template>

<style scoped>
.why {
  padding: var(--s2) var(--s3);
  border-radius: var(--r-sm);
  background: var(--paper-2);
}
</style>
