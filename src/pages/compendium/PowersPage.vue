<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAdd from '~icons/ph/plus-bold'
import { NEW_POWER, POWER_LIBRARY_PATH, powerPath } from '@/components/compendium/paths'
import ShelfTabs from '@/components/compendium/ShelfTabs.vue'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import EmptyNote from '@/components/gm/parts/EmptyNote.vue'
import FoldButton from '@/components/gm/parts/FoldButton.vue'
import ListSection from '@/components/gm/parts/ListSection.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import CastLog from '@/components/gmPowers/CastLog.vue'
import PowerNews from '@/components/gmPowers/PowerNews.vue'
import PowerRow from '@/components/gmPowers/PowerRow.vue'
import ToolUnlocks from '@/components/roster/ToolUnlocks.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { useNavigation } from '@/components/ui/navigation'
import { activeHeroes } from '@/services/hero/roster'
import { allPowers } from '@/services/powers/catalog'
import { useFamilyStore } from '@/stores/family'

const { t, locale } = useI18n()
const family = useFamilyStore()
const navigation = useNavigation()

const showsArchived = ref(false)
const showsLog = ref(false)

const heroes = computed(() => activeHeroes(family.state))
const byName = new Intl.Collator(locale.value, { numeric: true })
const powers = computed(() =>
  [...allPowers(family.state)].sort((one, other) => byName.compare(one.name, other.name)),
)
const active = computed(() => powers.value.filter((power) => !power.archived))
const archived = computed(() => powers.value.filter((power) => power.archived))
const realms = computed(() =>
  (['life', 'game'] as const)
    .map((realm) => ({ realm, own: active.value.filter((power) => power.realm === realm) }))
    .filter(({ own }) => own.length > 0),
)
</script>

<template>
  <GmPage :title="t('compendium.title')" :subtitle="t('powerShelf.count', active.length)">
    <ShelfTabs />
    <ListSection v-for="{ realm, own } in realms" :key="realm" :title="t(`powerShelf.realms.${realm}`)">
      <RowList><PowerRow v-for="power in own" :key="power.powerId" :power="power" /></RowList>
    </ListSection>
    <EmptyNote
      v-if="active.length === 0"
      picture="crystal-ball"
      :title="t('powerShelf.emptyTitle')"
      :text="t('powerShelf.empty')"
    >
      <CalmButton tone="tint" @click="navigation.open(POWER_LIBRARY_PATH)">{{
        t('powerShelf.browse')
      }}</CalmButton>
    </EmptyNote>
    <template v-if="archived.length > 0">
      <FoldButton
        v-model="showsArchived"
        :label="t('compendium.archived')"
        :hint="t('powerShelf.count', archived.length)"
      />
      <RowList v-if="showsArchived" data-one-tap>
        <PowerRow v-for="power in archived" :key="power.powerId" :power="power" />
      </RowList>
    </template>
    <FoldButton v-if="powers.length > 0" v-model="showsLog" :label="t('powerShelf.log')" />
    <CastLog v-if="showsLog" />
    <ListSection v-if="heroes.length > 0" :title="t('gmGear.tools')">
      <ToolUnlocks v-for="{ id, name } in heroes" :key="id" :hero-id="id" :label="name" />
    </ListSection>
    <template #notice><PowerNews /></template>
    <template #footer>
      <ButtonPair>
        <CalmButton @click="navigation.open(POWER_LIBRARY_PATH)">{{
          t('compendium.fromLibrary')
        }}</CalmButton>
        <CalmButton tone="primary" @click="navigation.open(powerPath(NEW_POWER))"
          ><IconAdd aria-hidden="true" />{{ t('powerEditor.new') }}</CalmButton
        >
      </ButtonPair>
    </template>
  </GmPage>
</template>
