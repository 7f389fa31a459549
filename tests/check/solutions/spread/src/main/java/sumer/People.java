package sumer;

class People {
  static Integer plagueDeaths(Integer population) {
    return Math.random() < 0.15 ? (population + 1) / 2 : 0;
  }

  static Integer calculateStarvation(Integer population, Integer food) {
    return food >= 20 * population ? 0 : (int) Math.ceil(population - food / 20.0);
  }

  static boolean uprising(int population, int starved) {
    return 20 * starved > 9 * population;
  }

  private static int arrivals(int wealth, int population) {
    return wealth / (100 * population) + 1;
  }

  static int Immigrants(int population, int acres, int grain) {
    return arrivals(20 * acres + grain, population);
  }
}
