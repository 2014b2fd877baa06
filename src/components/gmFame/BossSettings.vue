<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconBoss from '~icons/ph/crown-bold'
import SwitchField from '@/components/form/SwitchField.vue'
import SettingsSection from '@/components/settings/SettingsSection.vue'
import { bossNow } from '@/services/fame/boss'
import { bossSettingsOf, changeBoss } from '@/services/fame/bossSettings'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import PrizeForm from './PrizeForm.vue'

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()

const saved = computed(() => bossSettingsOf(family.state))
const status = computed(() => {
  const boss = bossNow(family.state, family.today)
  if (!boss) return t('gmFame.settings.none')
  return t(`gmFame.settings.${boss.state}`, { hp: boss.hp, max: boss.maxHp })
})

/** Shown until the save ends, so that the switch goes back if it fails. */
const wanted = ref<boolean>()

async function turn(on: boolean): Promise<void> {
  wanted.value = on
  await gm.act(changeBoss, { on })
  wanted.value = undefined
}
</script>

<template>
  <SettingsSection :title="t('gmFame.settings.title')" :icon="IconBoss">
    <SwitchField
      :model-value="wanted ?? saved.on"
      :label="t('gmFame.settings.on')"
      :hint="t('gmFame.settings.onHint')"
      @update:model-value="turn"
    />
    <p v-if="saved.on && family.isOpen" class="soft">{{ status }}</p>
    <PrizeForm v-show="saved.on" :prize="saved.prize" :picture="saved.picture" />
  </SettingsSection>
</template>
