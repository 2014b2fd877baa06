export const COMPENDIUM = '/gm/compendium'
export const LIBRARY_PATH = `${COMPENDIUM}/library`
export const BEASTS_PATH = `${COMPENDIUM}/beasts`

/** The editor's `questId` for a quest that isn't saved yet. */
export const NEW_QUEST = 'new'

export const questPath = (questId: string): string => `${COMPENDIUM}/quest/${questId}`
export const copyPath = (questId: string): string => `${questPath(questId)}/copy`
