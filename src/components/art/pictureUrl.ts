export const pictureUrl = (id: string): string =>
  `${import.meta.env.BASE_URL}pictures/${encodeURIComponent(id)}.webp`
