<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import ArtPicture from '@/components/art/ArtPicture.vue'
import FormFold from '@/components/form/FormFold.vue'
import SwitchField from '@/components/form/SwitchField.vue'
import { useToolWords } from '@/components/gear/toolWords'
import { unlockTool } from '@/services/gm/gear'
import { hasTool, toolsOf, unlockId } from '@/services/items/equipment'
import { ITEM_RULES, TOOL_NAMES, type ToolName } from '@/services/items/ItemRules'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const { heroId } = defineProps<{ heroId: string; label: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()
const wordsOf = useToolWords()

function isGiven(name: ToolName): boolean {
  const unlock = family.state.unlock.get(unlockId(heroId, name))
  return unlock !== undefined && !unlock.earned
}

/** A tool that the hero started with, found or earned can't be taken away, so it has no switch. */
const tools = computed(() =>
  TOOL_NAMES.map((name) => ({ name, isUnlocked: isGiven(name) })).filter(
    ({ name, isUnlocked }) => isUnlocked || !hasTool(family.state, heroId, name, family.today),
  ),
)
const owned = computed(() => ({
  n: toolsOf(family.state, heroId, family.today).length,
  of: TOOL_NAMES.length,
}))

function useOf(name: ToolName): string {
  const { fight, temple, isAnywhere } = wordsOf(name)
  if (ITEM_RULES[name].fight) return t('gmGear.use', { where: t('toolCard.fight'), use: fight })
  return t('gmGear.use', { where: t(isAnywhere ? 'toolCard.anywhere' : 'toolCard.temple'), use: temple })
}
</script>

<template>
  <FormFold class="panel" :label="label" :summary="t('gmGear.owned', owned)">
    <p class="soft">{{ t('gmGear.hint') }}</p>
    <div v-for="{ name, isUnlocked } in tools" :key="name" class="line">
      <ArtPicture :id="ITEM_RULES[name].id" :size="36" />
      <SwitchField
        :model-value="isUnlocked"
        :label="wordsOf(name).name"
        :hint="useOf(name)"
        @update:model-value="gm.act(unlockTool, { heroId, name, unlocked: $event })"
      />
    </div>
  </FormFold>
</template>

<style scoped src="./lines.css" />

<style scoped>
.panel :deep(summary .label) {
  max-width: 55%;
  overflow-wrap: anywhere;
}
</style>
