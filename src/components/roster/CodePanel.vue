<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import CodeReveal from '@/components/codes/CodeReveal.vue'
import CodeSheet from '@/components/codes/CodeSheet.vue'
import CalmButton from '@/components/ui/CalmButton.vue'
import { removeCode, setCode } from '@/services/gm/codes'
import { codeOf } from '@/services/hero/codes'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'

const { heroId } = defineProps<{ heroId: string }>()

const { t } = useI18n()
const family = useFamilyStore()
const gm = useGmStore()

const isChoosing = ref(false)
const isSaved = ref(false)
/** The code that was just removed, for Undo. */
const removed = shallowRef<string[]>()

const code = computed(() => codeOf(family.state, heroId))
const standing = computed(() => {
  if (code.value) return isSaved.value ? 'saved' : 'set'
  if (removed.value) return 'removed'
  return family.state.code.has(heroId) ? 'unknown' : 'none'
})

async function save(pictures: string[]): Promise<void> {
  isSaved.value = (await gm.act(setCode, { heroId, pictures })).ok
  if (isSaved.value) isChoosing.value = false
}

async function remove(): Promise<void> {
  const pictures = code.value
  if ((await gm.act(removeCode, { heroId })).ok) removed.value = pictures
}
</script>

<template>
  <section class="panel stack">
    <h2 class="heading">{{ t('codes.name') }}</h2>
    <p class="soft" role="status">{{ t(`gmCodes.${standing}`) }}</p>
    <CodeReveal v-if="code" :key="code.join()" :pictures="code" />
    <div class="cluster" data-one-tap>
      <CalmButton @click="isChoosing = true">{{ t(code ? 'gmCodes.change' : 'gmCodes.choose') }}</CalmButton>
      <CalmButton v-if="code || removed" tone="quiet" @click="code ? remove() : save(removed ?? [])">
        {{ t(code ? 'gmCodes.remove' : 'app.undo') }}
      </CalmButton>
    </div>
    <CodeSheet v-if="isChoosing" @close="isChoosing = false" @save="save" />
  </section>
</template>
