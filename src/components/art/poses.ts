export const BEAST_POSES = ['still', 'idle', 'flinch', 'strike', 'doze', 'sulk', 'cheer', 'beaten'] as const
export type BeastPose = (typeof BEAST_POSES)[number]

export const HERO_POSES = ['still', 'idle', 'attack', 'hurt', 'cheer', 'fainted', 'asleep'] as const
export type HeroPose = (typeof HERO_POSES)[number]
