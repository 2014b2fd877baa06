<script setup lang="ts">
import { computed } from 'vue'
import { useLines } from '@/components/play/lines'
import type { Choice } from '@/services/vale/people/talk'
import PriceTags from './PriceTags.vue'
import TalkTile from './TalkTile.vue'

const { choices } = defineProps<{ choices: Choice[] }>()
const emit = defineEmits<{ choose: [choice: Choice] }>()

const { text } = useLines()
const next = computed(() => choices.find(({ isNews }) => isNews) ?? choices.find(({ opens }) => opens))
</script>

<template>
  <div class="talk-tiles">
    <TalkTile
      v-for="choice in choices"
      :key="choice.id"
      :label="text(choice.ask)"
      :picture="choice.picture"
      :is-next="choice === next"
      @click="emit('choose', choice)"
    >
      <PriceTags v-if="choice.needs" :stock="choice.needs" to-pay />
    </TalkTile>
  </div>
</template>

<style scoped src="./tiles.css" />
