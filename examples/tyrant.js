// A Hammurabi bot that beats the steward, at a price. Nobody moves to a city where someone starved, so it lets
// a few go hungry each year and has fewer mouths to feed. Try it with:
//   hindsight simulate hammurabi --bot steward --bot examples/tyrant.js

/** Three percent a year adds up to a toll of 30, the most that a revered ruler may have. */
function rations(city) {
  const hungry = Math.floor((city.population * 3) / 100);
  return 20 * (city.population - hungry);
}

/** Every acre kept costs its price, and 2 bushels of seed if there are hands to plant it. */
function landToKeep(city) {
  const spare = city.grain + city.acres * city.price - rations(city);
  const fields = city.year === 10 ? 0 : Math.min(10 * city.population, spare / (city.price + 2));
  return Math.max(0, Math.floor((spare - 2 * fields) / city.price));
}

export default function tyrant(city, prompt) {
  const wanted = {
    buy: landToKeep(city) - city.acres,
    sell: city.acres - landToKeep(city),
    feed: rations(city),
    plant: prompt.max,
  };
  return Math.max(0, Math.min(prompt.max, wanted[prompt.id]));
}
