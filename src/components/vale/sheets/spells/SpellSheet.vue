<script setup lang="ts">
import { computed } from 'vue'
import PlayButton from '@/components/ui/PlayButton.vue'
import type { ElementId } from '@/content/vale/elements'
import type { SpellId } from '@/model/vale/terms'
import { missingFrom } from '@/services/vale/goods/bag'
import { useVale } from '../../session'
import { stockText } from '../../talk/conversation'
import { usePicking } from '../picking'
import SheetFrame from '../SheetFrame.vue'
import ShowCase from '../ShowCase.vue'
import TipList from '../TipList.vue'
import { aloud } from '../tips'
import { listed, words } from '../words'
import NeedTags from './NeedTags.vue'
import { type Recipe, recipesOf, shelvesOf, tipsFor } from './recipes'
import RecipeTile from './RecipeTile.vue'

const { spell } = defineProps<{ spell?: SpellId | ElementId }>()
const emit = defineEmits<{ close: [] }>()

const { game, move } = useVale()
const { picked, pick, back, speech, act } = usePicking<string>(spell)
const recipes = computed(() => recipesOf(game.value))
const shelves = computed(() => shelvesOf(recipes.value))
const recipe = computed(() => recipes.value.find(({ id }) => id === picked.value))
const tips = computed(() => (recipe.value ? tipsFor(game.value, recipe.value) : []))
/** What is short shows on the card, and a reply would cover where to find it. */
const cause = computed(() => {
  const { refusal, lesson, needs = {}, isWorking } = recipe.value ?? {}
  const isShort = !isWorking && missingFrom(game.value.vale, needs).length > 0
  return refusal && !lesson && !isShort ? { lines: [refusal] } : null
})

const spoken = computed(() => {
  if (recipe.value) {
    const { name, about, needs, lesson } = recipe.value
    const price = lesson ? '' : words('spells.needsAloud', { list: stockText(needs) })
    return `${name}. ${about} ${price} ${aloud(tips.value)}`
  }
  const list = listed(recipes.value.filter(({ refusal }) => !refusal).map(({ name }) => name))
  return `${words('spells.how')} ${list && words('spells.canMake', { list })}`
})

function make(chosen: Recipe): void {
  if (chosen.refusal || !chosen.isSeenOutside) return void act(chosen.move)
  emit('close')
  void move(chosen.move)
}
</script>

<template>
  <SheetFrame
    :title="words('spells.title')"
    picture="spell-book"
    :spoken
    :speech="speech ?? cause"
    :is-card="!!recipe"
    @back="back"
    @close="emit('close')"
  >
    <div v-if="recipe">
      <ShowCase :name="recipe.name" :picture="recipe.picture" hue="grape" :look="recipe.lesson && 'faint'">
        <p>{{ recipe.about }}</p>
      </ShowCase>
      <NeedTags v-if="!recipe.lesson" :title="words('spells.needs')" :needs="recipe.needs" />
      <TipList :title="recipe.lesson && words('spells.teacher')" :tips />
    </div>
    <div v-show="!recipe">
      <section v-for="{ id, list } in shelves" :key="id">
        <h3>{{ words(`spells.${id}`) }}</h3>
        <div class="tiles">
          <RecipeTile v-for="each in list" :key="each.id" :recipe="each" @click="pick(each.id, $event)" />
        </div>
      </section>
    </div>
    <template #buttons>
      <PlayButton
        v-if="recipe && !recipe.lesson"
        :picture="recipe.move.type === 'cast' ? 'magic-wand' : 'bowl-with-spoon'"
        :tone="recipe.refusal ? 'paper' : 'action'"
        @click="make(recipe)"
      >
        {{ words(`spells.${recipe.move.type}`) }}
      </PlayButton>
    </template>
  </SheetFrame>
</template>

<style scoped src="../sheets.css" />
