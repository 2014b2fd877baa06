/** "9:36". A second that has begun still counts, so the clock shows 0:01 last and never 0:00. */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
