// @vitest-environment jsdom
import { beforeEach, expect, it, vi } from 'vitest'
import { defineComponent } from 'vue'
import { loadWords } from '@/locales'
import { rowsOf, stateOf } from '@/model/state'
import { allOwnTemples, draftOfTemple } from '@/services/creator/templeDraft'
import { saveTemple } from '@/services/gm/temples'
import { useFamilyStore } from '@/stores/family'
import { useGmStore } from '@/stores/gm'
import { useTempleDraftsStore } from '@/stores/templeDrafts'
import { mountInFamily } from '@tests/support/compendium'
import { aTempleDraft } from '@tests/support/creator'
import { aFamily, found, type TestFamily } from '@tests/support/family'
import { type RivalAnswer, type TempleEditing, useTempleEditor } from './editorState'

beforeEach(() => localStorage.clear())
await loadWords('creator', 'gmParts')

const CELLAR = aTempleDraft('E-B-P', { heroIds: ['ada'] })
const templesOf = ({ state }: TestFamily) =>
  allOwnTemples(state).map(({ name, level, heroIds }) => `${name}, level ${level}, for ${heroIds}`)

/** Two parents have the same temple. `theirs` saves it at level 9. */
function twoParents() {
  const mine = aFamily()
  mine.must(saveTemple, { draft: CELLAR })
  const [templeId] = mine.state.temple.keys()
  const theirs = mine.fork('zebra')
  theirs.must(saveTemple, { templeId, draft: { ...CELLAR, level: 9 } })
  const sync = () => {
    useFamilyStore().state = mine.state = stateOf([...rowsOf(mine.state), ...rowsOf(theirs.state)])
  }
  function open() {
    let editor!: TempleEditing
    const first = draftOfTemple(mine.state, found(mine.state.temple.get(templeId)))
    const { page } = mountInFamily(
      defineComponent(() => ((editor = useTempleEditor({ key: templeId, templeId, first })), () => null)),
      mine,
    )
    vi.mocked(useGmStore().act).mockImplementation(async (action, input) => {
      const outcome = mine.act(action, input)
      useFamilyStore().state = mine.state
      return outcome
    })
    return { ...editor, close: () => page.unmount() }
  }
  return { mine, theirs, templeId, sync, open }
}

function save({ life, onRival }: TempleEditing, answer: RivalAnswer) {
  const saving = life.save()
  found(onRival.value ?? undefined, 'question')(answer)
  return saving
}

it.each<[RivalAnswer, string[]]>([
  ['cancel', ['Sock Cellar, level 9, for ada']],
  ['replace', ['Sock Cellar, level 4, for ada']],
  ['copy', ['Sock Cellar, level 9, for ada', 'Sock Cellar 2, level 4, for ']],
])('asks about a save that came while editing: %s', async (answer, temples) => {
  const { mine, sync, open } = twoParents()
  const editor = open()
  editor.draft.value.level = 4
  sync()
  await save(editor, answer)
  expect(templesOf(mine)).toEqual(temples)
})

it('asks too when unsaved work is picked up after it', async () => {
  const { sync, open } = twoParents()
  const editor = open()
  editor.draft.value.level = 4
  editor.close()
  sync()
  expect(await save(open(), 'cancel')).toBe(false)
})

it('gives back a save that another, made offline, has replaced', async () => {
  const { mine, templeId, sync, open } = twoParents()
  const editor = open()
  editor.draft.value.level = 4
  await editor.life.save()
  expect(useTempleDraftsStore().all()).toEqual({})
  sync()
  expect(templesOf(mine)).toEqual(['Sock Cellar, level 9, for ada'])
  expect(useTempleDraftsStore().all()[templeId]).toMatchObject({ wasReplaced: true })
  await save(open(), 'copy')
  expect([templesOf(mine)[1], useTempleDraftsStore().all()]).toEqual(['Sock Cellar 2, level 4, for ', {}])
})

it('says nothing of a later save that built on this device’s', async () => {
  const { mine, theirs, templeId, sync, open } = twoParents()
  const editor = open()
  editor.draft.value.level = 4
  await editor.life.save()
  theirs.state = mine.state
  theirs.must(saveTemple, { templeId, draft: { ...CELLAR, level: 9 } })
  sync()
  expect([templesOf(mine), useTempleDraftsStore().all()]).toEqual([['Sock Cellar, level 9, for ada'], {}])
})
