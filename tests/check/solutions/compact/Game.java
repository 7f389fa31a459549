// Correct, for Java 25: no class, a city that is a record, and IO in place of a Scanner.
record City(int people, int grain, int acres, int price) {}

final Random luck = new Random();

void main() {
  playGame();
}

void playGame() {
  var city = new City(100, 2800, 1000, 19);
  printSummary(city, 0, 5, 3000, 200);
  for (int year = 1; year <= 10; year++) {
    int bought = askHowManyAcresToBuy(city.price(), city.grain());
    int traded = bought > 0 ? bought : -askHowManyAcresToSell(city.acres());
    city = new City(city.people(), city.grain() - traded * city.price(), city.acres() + traded, city.price());
    int food = askHowMuchGrainToFeedPeople(city.grain());
    int planted = askHowManyAcresToPlant(city.acres(), city.people(), city.grain() - food);
    int store = city.grain() - food - 2 * planted;
    int living = city.people() - plagueDeaths(city.people());
    int starved = starvationDeaths(living, food);
    if (uprising(living, starved)) break;
    int arrived = switch (starved) {
      case 0 -> immigrants(living, city.acres(), store);
      default -> 0;
    };
    int harvest = harvest(planted);
    int eaten = grainEatenByRats(store + harvest);
    city = new City(living - starved + arrived, store + harvest - eaten, city.acres(), newCostOfLand());
    printSummary(city, starved, arrived, harvest, eaten);
  }
  finalSummary();
}

int ask(String question, int most) {
  for (;;) {
    int answer = Integer.parseInt(IO.readln(question));
    if (answer >= 0 && answer <= most) return answer;
  }
}

int askHowManyAcresToBuy(int price, int bushels) { return ask("Buy? ", bushels / price); }
int askHowManyAcresToSell(int acres) { return ask("Sell? ", acres); }
int askHowMuchGrainToFeedPeople(int bushels) { return ask("Feed? ", bushels); }
int askHowManyAcresToPlant(int acres, int people, int bushels) { return ask("Plant? ", Math.min(acres, Math.min(10 * people, bushels / 2))); }
int plagueDeaths(int people) { return luck.nextInt(100) < 15 ? people / 2 : 0; }
int starvationDeaths(int people, int food) { return Math.max(0, people - food / 20); }
boolean uprising(int people, int starved) { return 100 * starved > 45 * people; }
int immigrants(int people, int acres, int grain) { return (20 * acres + grain) / (100 * people) + 1; }
int harvest(int acres) { return acres * luck.nextInt(1, 7); }
int grainEatenByRats(int bushels) { return luck.nextInt(100) < 40 ? bushels * luck.nextInt(10, 31) / 100 : 0; }
int newCostOfLand() { return RandomGenerator.getDefault().nextInt(17, 24); }
void finalSummary() { IO.println("Your rule is over."); }

void printSummary(City city, int starved, int arrived, int harvest, int eaten) {
  IO.println("%d starved, %d came. Harvest %d, rats %d. %s".formatted(starved, arrived, harvest, eaten, city));
}
