export const text = `More of ${import.meta.env.VITE_VERSION}`
