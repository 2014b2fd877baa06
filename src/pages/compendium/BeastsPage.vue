<script setup lang="ts">
import { shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconAdd from '~icons/ph/plus-bold'
import BeastNote from '@/components/compendium/BeastNote.vue'
import BeastGrid from '@/components/compendium/beasts/BeastGrid.vue'
import { useBeastLists } from '@/components/compendium/beasts/beastLists'
import BeastMakerSheet from '@/components/compendium/beasts/BeastMakerSheet.vue'
import BeastRow from '@/components/compendium/beasts/BeastRow.vue'
import BringBackButton from '@/components/compendium/BringBackButton.vue'
import { COMPENDIUM } from '@/components/compendium/paths'
import FormFold from '@/components/form/FormFold.vue'
import GmPage from '@/components/gm/GmPage.vue'
import ButtonPair from '@/components/gm/parts/ButtonPair.vue'
import RowList from '@/components/gm/parts/RowList.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import type { BeastLook } from '@/model/art'
import { archiveBeast } from '@/services/gm/compendium'
import { useGmStore } from '@/stores/gm'

const { t } = useI18n()
const gm = useGmStore()
const lists = useBeastLists()

const making = shallowRef<{ beastId?: string; like?: BeastLook } | null>(null)
</script>

<template>
  <GmPage :title="t('beastMaker.title')" :back="COMPENDIUM">
    <h2 class="heading">{{ t('beastMaker.ours') }}</h2>
    <RowList v-if="lists.ours.length > 0">
      <BeastRow
        v-for="beast in lists.ours"
        :key="beast.id"
        :beast="beast"
        @open="making = { beastId: beast.id }"
      />
    </RowList>
    <BeastNote v-else beast="muddle-moth" :title="t('beastMaker.noneTitle')" :text="t('beastMaker.none')" />
    <FormFold
      v-if="lists.archived.length > 0"
      :label="t('compendium.archived')"
      :summary="String(lists.archived.length)"
    >
      <p class="soft">{{ t('beastMaker.archiveNote') }}</p>
      <RowList>
        <BeastRow
          v-for="beast in lists.archived"
          :key="beast.id"
          :beast="beast"
          @open="making = { beastId: beast.id }"
        >
          <BringBackButton
            :name="beast.name"
            @click="gm.act(archiveBeast, { beastId: beast.id, archived: false })"
          />
        </BeastRow>
      </RowList>
    </FormFold>
    <div>
      <h2 class="heading">{{ t('beastMaker.builtIn') }}</h2>
      <p class="soft">{{ t('beastMaker.builtInNote') }}</p>
    </div>
    <BeastGrid :beasts="lists.builtIn" @pick="making = { like: $event.look }" />
    <BeastMakerSheet v-if="making" v-bind="making" @saved="making = null" @close="making = null" />
    <template #footer>
      <ButtonPair>
        <CalmButton tone="primary" @click="making = {}"
          ><IconAdd aria-hidden="true" />{{ t('beastMaker.new') }}</CalmButton
        >
      </ButtonPair>
    </template>
  </GmPage>
</template>
