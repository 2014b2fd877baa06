/** Whether the device asks for reduced motion. `matches` stays up to date, for code that asks in every frame. */
export const stillness = (): { readonly matches: boolean } => matchMedia('(prefers-reduced-motion: reduce)')

export const isStill = (): boolean => stillness().matches
