<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconArrow from '~icons/ph/arrow-fat-right-fill'
import IconYes from '~icons/ph/check-bold'
import IconNo from '~icons/ph/x-bold'
import ArtPicture from '@/components/art/ArtPicture.vue'
import { usePlayer } from '@/components/hero/player'
import PlayDialog from '@/components/play/PlayDialog.vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import { refusalText } from '@/components/ui/refusalText'
import type { Refused } from '@/services/outcome'
import { balanceOf } from '@/services/town/purse'
import GoldAmount from './GoldAmount.vue'

/** Asks before gold leaves the purse. With `refused`, it says why it can't instead. */
const {
  agree,
  priceLabel = undefined,
  refused = undefined,
} = defineProps<{
  picture: string
  title: string
  text: string
  price: number
  priceLabel?: string
  /** The words on the button that agrees. */
  verb: string
  refused?: Refused
  agree: () => Promise<void>
}>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const { state, heroId, today } = usePlayer()
const purse = balanceOf(state.value, heroId, today.value).gp

const isAgreed = ref(false)
async function onAgree(): Promise<void> {
  if (isAgreed.value) return
  isAgreed.value = true
  await agree()
  emit('close')
}
</script>

<template>
  <PlayDialog
    :title="title"
    :text="refused ? refusalText(refused.refusal) : text"
    :spoken="refused ? '' : t('deal.say', { price, left: purse - price })"
    hue="sky"
    @dismiss="emit('close')"
  >
    <template #art><ArtPicture :id="picture" /></template>
    <dl class="sum">
      <div>
        <dt>{{ priceLabel ?? t('deal.price') }}</dt>
        <dd><GoldAmount :gp="price" /></dd>
      </div>
      <div v-if="!refused">
        <dt>{{ t('deal.purse') }}</dt>
        <dd>
          <GoldAmount :gp="purse" /><IconArrow role="img" :aria-label="t('deal.becomes')" />
          <GoldAmount :gp="purse - price" />
        </dd>
      </div>
    </dl>
    <template #buttons>
      <PlayButton v-if="refused" tone="action" @click="emit('close')">{{ t('app.ok') }}</PlayButton>
      <template v-else>
        <PlayButton @click="emit('close')"><IconNo aria-hidden="true" />{{ t('deal.notNow') }}</PlayButton>
        <PlayButton tone="action" @click="onAgree"><IconYes aria-hidden="true" />{{ verb }}</PlayButton>
      </template>
    </template>
  </PlayDialog>
</template>

<style scoped>
.sum {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--s2);
}
.sum div {
  padding: var(--s1) var(--s3) var(--s2);
  border-radius: var(--r-md);
  background: var(--paper-2);
}
dt {
  color: var(--ink-soft);
}
dd {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--s1);
  font-size: clamp(var(--text-lg), 5vw, var(--text-xl));
}
dd svg {
  width: 0.8em;
}
</style>
