/** For tests: `vi.mock('@/platform/confetti', () => import('@/platform/confetti.twin'))`. */
export const confetti = { thrown: 0 }

export function throwConfetti(): void {
  confetti.thrown += 1
}
