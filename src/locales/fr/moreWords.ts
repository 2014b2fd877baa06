export const url = import.meta.url

export default import.meta.glob(['./*.json', '!./{common,hero,beasts,tools,welcome,breakdown}.json'], {
  eager: true,
  import: 'default',
})
