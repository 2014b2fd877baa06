<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconAdd from '~icons/ph/plus-bold'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import BeastGrid from './BeastGrid.vue'
import { useBeastLists } from './beastLists'

defineProps<{ chosen: string }>()
defineEmits<{ pick: [beastId: string]; make: []; close: [] }>()

const { t } = useI18n()
const lists = useBeastLists()
</script>

<template>
  <AppSheet :label="t('beastMaker.pick')" @close="$emit('close')">
    <div class="stack">
      <h2 class="heading">{{ t('beastMaker.pick') }}</h2>
      <BeastGrid
        :beasts="[...lists.ours, ...lists.builtIn]"
        :chosen="chosen"
        @pick="$emit('pick', $event.id)"
      />
    </div>
    <template #footer>
      <ButtonPair>
        <CalmButton tone="tint" @click="$emit('make')"
          ><IconAdd aria-hidden="true" />{{ t('beastMaker.new') }}</CalmButton
        >
      </ButtonPair>
    </template>
  </AppSheet>
</template>
