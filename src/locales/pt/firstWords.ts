export const url = import.meta.url

export default import.meta.glob('./{common,hero,beasts,tools,welcome,breakdown}.json', {
  eager: true,
  import: 'default',
})
