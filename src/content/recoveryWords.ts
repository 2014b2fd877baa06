/** Short, plain words that are easy to write down and hard to misspell. */
export const RECOVERY_WORDS: readonly string[] = `
acorn anchor apple arrow badger bamboo banana basket beetle blanket bottle bridge bubble bucket button cabin
cactus camel candle canoe carpet carrot castle cherry cloud clover comet copper cotton cricket crown daisy
dolphin donkey dragon drum eagle elbow engine falcon feather fern forest fossil garden ginger goat grape
hammer harp helmet honey horse island jacket jelly jungle kettle kitten koala ladder lantern lemon lion
lizard lobster magnet mango maple marble meadow melon mirror mitten monkey moon muffin napkin noodle ocean
olive onion orange otter oyster paddle panda parrot peach pebble pencil pepper piano pickle pillow planet
pocket pony pumpkin puppet rabbit radish rainbow ribbon river robin rocket saddle silver snail spider spoon
tiger tomato tower trumpet tulip tunnel turtle velvet violin wagon walnut willow window winter wizard zebra
`
  .trim()
  .split(/\s+/)
