<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BagRow from '@/components/gear/BagRow.vue'
import PlayNote from '@/components/play/PlayNote.vue'
import { useSpells } from '@/components/powers/spells'
import PlayButton from '@/components/ui/PlayButton.vue'

const emit = defineEmits<{ cast: [powerId: string] }>()

const { t } = useI18n()
const all = useSpells()

const spells = computed(() => all.value.filter(({ power }) => power.realm === 'game'))
</script>

<template>
  <ul v-if="spells.length" class="bag-rows">
    <BagRow
      v-for="{ power, does, why } in spells"
      :key="power.powerId"
      data-testid="bag-power"
      :picture="power.picture"
      :name="power.name"
      :text="why || does"
      :badge="power.mp ? t('amounts.mp', { n: power.mp }) : undefined"
    >
      <PlayButton
        v-if="!why"
        :aria-label="t('spells.castName', { name: power.name })"
        @click="emit('cast', power.powerId)"
      >
        {{ t('spells.cast') }}
      </PlayButton>
    </BagRow>
  </ul>
  <PlayNote v-else picture="spell-book" :text="t('spells.noneForFights')" />
</template>
