<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import BeastFigure from '@/components/art/BeastFigure.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import ItemRow from '@/components/gm/parts/ItemRow.vue'
import QuestTile from '@/components/gm/parts/QuestTile.vue'
import RewardTags from '@/components/gm/parts/RewardTags.vue'
import SheetHead from '@/components/gm/parts/SheetHead.vue'
import { useBeasts } from '@/components/quest/beasts'
import AppSheet from '@/components/ui/AppSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { LibraryEntry } from '@/services/compendium/library'
import { useScheduleText } from '../scheduleText'
import { useOwnersText } from './ownersText'

const { entry } = defineProps<{ entry: LibraryEntry; isPicked: boolean }>()
defineEmits<{ toggle: []; close: [] }>()

const { t } = useI18n()
const beastOf = useBeasts()
const scheduleText = useScheduleText()
const ownersText = useOwnersText()

const plan = computed(() => entry.plan)
const beast = computed(() => beastOf(plan.value.beastId))
</script>

<template>
  <AppSheet :label="plan.title" @close="$emit('close')">
    <div class="stack" tabindex="0" role="group" :aria-label="plan.title">
      <SheetHead :title="plan.title" :above="t('questLibrary.guardedBy', { name: beast.name })">
        <BeastFigure class="beast" :look="beast.look" pose="idle" />
      </SheetHead>
      <p>{{ scheduleText(plan.schedule) }} · {{ t(`parts.${plan.part}`) }}</p>
      <p v-if="plan.heroIds.length > 1" class="soft">{{ t(`questEditor.sharingNotes.${plan.sharing}`) }}</p>
      <RewardTags :reward="plan.reward" />
      <ol :aria-label="t('questEditor.steps')">
        <ItemRow v-for="chore in plan.chores" :key="chore.id" :title="chore.title">
          <template #picture><QuestTile :picture="chore.picture" /></template>
          {{ t('questLibrary.minutes', chore.minutes) }}
        </ItemRow>
      </ol>
      <p class="soft typed">{{ ownersText(entry) || t('questLibrary.editable') }}</p>
    </div>
    <template v-if="entry.canAdd" #footer>
      <ButtonPair>
        <CalmButton :tone="isPicked ? 'plain' : 'primary'" @click="$emit('toggle')">
          {{ t(isPicked ? 'questLibrary.unpick' : 'questLibrary.pick') }}
        </CalmButton>
      </ButtonPair>
    </template>
  </AppSheet>
</template>

<style scoped>
.beast {
  flex: none;
  width: 84px;
}
ol {
  margin-inline: calc(-1 * var(--s2));
}
</style>
