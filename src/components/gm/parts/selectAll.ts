/** For a box's `focus`. Typing then replaces the figure, which saves deleting it first on a phone. */
export const selectAll = (event: FocusEvent): void => (event.target as HTMLInputElement).select()
