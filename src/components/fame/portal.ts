/** What the portal shows of badges, friends and the boss. It is fetched in one piece, once the record is open. */
export { default as BossStrip } from './BossStrip.vue'
export { default as FameDialog } from './FameDialog.vue'
export { default as FameMedal } from './FameMedal.vue'
export { default as FriendBeside } from './FriendBeside.vue'
