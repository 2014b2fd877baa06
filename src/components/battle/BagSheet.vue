<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PackItem } from '@/content/pack'
import ArtPicture from '@/components/art/ArtPicture.vue'
import PackList from '@/components/gear/PackList.vue'
import SheetTitle from '@/components/play/SheetTitle.vue'
import AppSheet from '@/components/ui/AppSheet.vue'
import type { Condition } from '@/services/hero/condition'
import type { ToolName } from '@/services/items/ItemRules'
import BagPowers from './BagPowers.vue'
import BagTools from './BagTools.vue'

defineProps<{ condition: Condition }>()
const emit = defineEmits<{
  close: []
  consume: [item: PackItem]
  use: [name: ToolName]
  cast: [powerId: string]
}>()

const POCKETS = {
  bottles: { picture: 'bottles', name: 'bag.bottles' },
  powers: { picture: 'spell-book', name: 'places.powers' },
  tools: { picture: 'toolbox', name: 'bag.tools' },
}

const { t } = useI18n()
const open = ref<keyof typeof POCKETS>('bottles')
</script>

<template>
  <AppSheet :label="t('goods.title')" mood="play" @close="emit('close')">
    <SheetTitle picture="backpack" :title="t('goods.title')" />
    <div class="pocket">
      <PackList v-if="open === 'bottles'" @consume="emit('consume', $event)" />
      <BagPowers v-else-if="open === 'powers'" @cast="emit('cast', $event)" />
      <BagTools v-else :condition="condition" @use="emit('use', $event)" />
    </div>
    <template #footer>
      <div class="pockets">
        <button
          v-for="({ picture, name }, pocket) in POCKETS"
          :key="pocket"
          type="button"
          :aria-pressed="open === pocket"
          @click="open = pocket"
        >
          <ArtPicture :id="picture" :size="40" />{{ t(name) }}
        </button>
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
.pocket {
  min-height: min(30vh, 280px);
  --row: var(--paper-2);
}
.pockets {
  display: flex;
  gap: var(--s2);
}
.pockets button {
  display: grid;
  flex: auto;
  justify-items: center;
  min-width: var(--target-kid);
  padding: 6px;
  border-radius: var(--r-md);
  background: var(--paper-2);
  font-size: clamp(var(--text-md), 3vw, var(--text-lg));
}
.pockets [aria-pressed='true'] {
  background: var(--grape-deep);
  color: var(--white);
}
</style>
