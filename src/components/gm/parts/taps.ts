/** For `@click.capture`, where a tap puts another button under the finger: a double tap then acts once. */
export function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation()
}
