/** The demo shows this on its PIN pad, so it never changes. */
export const DEMO_PIN = '1234'
