// The standard game with the steward's strategy, on boardgame.io: one move for each question.
// Usage: node steward.cjs GAMES. Prints the games a second and the mean score as JSON.
process.env.NODE_ENV = "production";
const { INVALID_MOVE } = require("boardgame.io/core");
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");

const over = (a, b) => Math.floor(a / b);
const plantable = (G) => Math.min(G.acres, 10 * G.people, over(G.grain, 2));

function endYear(G, random, planted) {
  if (random.Die(100) <= 15) G.people -= over(G.people, 2);
  const starved = Math.max(0, G.people - over(G.fed, 20));
  G.deposed = 100 * starved > 45 * G.people;
  if (G.deposed) return;
  G.toll += Math.ceil((100 * starved) / G.people);
  G.people -= starved;
  if (starved === 0) G.people += over(20 * G.acres + G.grain, 100 * G.people) + 1;
  G.grain += planted * random.Die(6);
  if (random.Die(100) <= 40) G.grain -= over(G.grain * (9 + random.Die(21)), 100);
  G.price = 16 + random.Die(7);
  G.year++;
}

function trade(G, acres, next) {
  if (acres * G.price > G.grain || -acres > G.acres) return INVALID_MOVE;
  G.acres += acres;
  G.grain -= acres * G.price;
  G.asking = next;
}

const game = ProcessGameConfig({
  disableUndo: true,
  setup: () => ({
    year: 1,
    people: 100,
    grain: 2800,
    acres: 1000,
    price: 19,
    toll: 0,
    fed: 0,
    asking: "buy",
  }),
  moves: {
    buy: ({ G }, acres) => trade(G, acres, acres > 0 ? "feed" : "sell"),
    sell: ({ G }, acres) => trade(G, -acres, "feed"),
    feed({ G }, bushels) {
      if (bushels > G.grain) return INVALID_MOVE;
      G.fed = bushels;
      G.grain -= bushels;
      G.asking = "plant";
    },
    plant({ G, random }, acres) {
      if (acres > plantable(G)) return INVALID_MOVE;
      G.grain -= 2 * acres;
      G.asking = "buy";
      endYear(G, random, acres);
    },
  },
  endIf({ G: { deposed, year, toll, acres, people } }) {
    if (deposed) return { score: 0 };
    if (year <= 10) return undefined;
    if (toll > 330 || acres < 7 * people) return { score: 1 };
    if (toll > 100 || acres < 9 * people) return { score: 2 };
    return { score: toll > 30 || acres < 10 * people ? 3 : 4 };
  },
});

function steward(G) {
  if (G.asking === "feed") return Math.min(G.grain, 20 * G.people);
  if (G.asking === "plant") return plantable(G);
  const spare = G.grain + G.acres * G.price - 20 * G.people;
  const ifAllWork = over(spare - 20 * G.people, G.price);
  const kept = ifAllWork >= 10 * G.people ? ifAllWork : Math.max(0, over(spare, G.price + 2));
  return Math.max(0, G.asking === "buy" ? kept - G.acres : G.acres - kept);
}

// The bare reducer is boardgame.io's quickest way to play: no client, store or log.
const reduce = CreateGameReducer({ game });
const games = Number(process.argv[2]);
const began = performance.now();
let stars = 0;
for (let seed = 1; seed <= games; seed++) {
  let state = InitializeGame({ game: { ...game, seed }, numPlayers: 1 });
  while (!state.ctx.gameover) {
    const payload = { type: state.G.asking, args: [steward(state.G)], playerID: "0" };
    state = reduce(state, { type: "MAKE_MOVE", payload });
  }
  stars += state.ctx.gameover.score;
}
console.log(
  JSON.stringify({ gamesPerSecond: (1000 * games) / (performance.now() - began), meanScore: stars / games }),
);
