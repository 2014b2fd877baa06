<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import FormFold from '@/components/form/FormFold.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { PACK_ITEMS, PACK_NAMES, pictureOfItem } from '@/content/pack'
import { giveItem } from '@/services/gm/gear'
import { countInPack } from '@/services/items/pack'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import ToolUnlocks from './ToolUnlocks.vue'

defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
</script>

<template>
  <ToolUnlocks :hero-id="heroId" :label="t('gmGear.tools')" />
  <FormFold class="panel" :label="t('gmGear.pack')" :summary="t('gmGear.packHint')">
    <div v-for="item in PACK_NAMES" :key="item" class="line">
      <ArtPicture :id="pictureOfItem(item)" :size="36" />
      <span>{{
        t('gmGear.has', {
          item: t(`items.${PACK_ITEMS[item].id}`),
          n: countInPack(family.state, heroId, item, family.today),
        })
      }}</span>
      <CalmButton
        tone="tint"
        :aria-label="`${t('gmGear.give')}: ${t(`items.${PACK_ITEMS[item].id}`)}`"
        @click="gm.act(giveItem, { heroId, item, count: 1 })"
      >
        {{ t('gmGear.give') }}
      </CalmButton>
    </div>
  </FormFold>
</template>

<style scoped src="./lines.css" />
