package hammurabi;

import java.util.Random;
import java.util.Scanner;

/** Correct, and as close to the exercise as can be. The faulty solutions are this one with a line changed. */
public class Hammurabi {
  Random rand = new Random();
  Scanner scanner = new Scanner(System.in);

  public static void main(String[] args) {
    new Hammurabi().playGame();
  }

  void playGame() {
    int people = 100, grain = 2800, acres = 1000, price = 19;
    int starved = 0, arrived = 5, harvested = 3000, perAcre = 3, eaten = 200;
    for (int year = 1; year <= 10; year++) {
      printSummary(year, starved, arrived, people, harvested, perAcre, eaten, grain, acres, price);
      int bought = askHowManyAcresToBuy(price, grain);
      int sold = bought > 0 ? 0 : askHowManyAcresToSell(acres);
      acres += bought - sold;
      grain += (sold - bought) * price;
      int food = askHowMuchGrainToFeedPeople(grain);
      grain -= food;
      int planted = askHowManyAcresToPlant(acres, people, grain);
      grain -= 2 * planted;

      people -= plagueDeaths(people);
      starved = starvationDeaths(people, food);
      if (uprising(people, starved)) {
        System.out.println(starved + " people starved, and the rest have thrown you out.");
        return;
      }
      people -= starved;
      arrived = starved > 0 ? 0 : immigrants(people, acres, grain);
      people += arrived;
      harvested = harvest(planted, 2 * planted);
      perAcre = planted == 0 ? 0 : harvested / planted;
      grain += harvested;
      eaten = grainEatenByRats(grain);
      grain -= eaten;
      price = newCostOfLand();
    }
    finalSummary(people, acres);
  }

  int askHowManyAcresToBuy(int price, int bushels) {
    return ask("How many acres shall you buy? ", bushels / price);
  }

  int askHowManyAcresToSell(int acresOwned) {
    return ask("How many acres shall you sell? ", acresOwned);
  }

  int askHowMuchGrainToFeedPeople(int bushels) {
    return ask("How much grain shall you feed the people? ", bushels);
  }

  int askHowManyAcresToPlant(int acresOwned, int population, int bushels) {
    return ask("How many acres shall you plant? ", Math.min(Math.min(acresOwned, 10 * population), bushels / 2));
  }

  int ask(String question, int most) {
    System.out.print(question);
    try {
      int answer = scanner.nextInt();
      while (answer < 0 || answer > most) {
        System.out.print("O great Hammurabi, surely you jest! " + question);
        answer = scanner.nextInt();
      }
      return answer;
    } catch (java.util.InputMismatchException e) {
      System.out.println(scanner.next() + " isn't a number!");
      return ask(question, most);
    }
  }

  int plagueDeaths(int population) {
    return rand.nextInt(100) < 15 ? population / 2 : 0;
  }

  int starvationDeaths(int population, int bushelsFedToPeople) {
    return Math.max(0, population - bushelsFedToPeople / 20);
  }

  boolean uprising(int population, int howManyPeopleStarved) {
    return 100 * howManyPeopleStarved > 45 * population;
  }

  int immigrants(int population, int acresOwned, int grainInStorage) {
    return (20 * acresOwned + grainInStorage) / (100 * population) + 1;
  }

  int harvest(int acres, int bushelsUsedAsSeed) {
    return acres * (rand.nextInt(6) + 1);
  }

  int grainEatenByRats(int bushels) {
    return rand.nextInt(100) < 40 ? bushels * (rand.nextInt(21) + 10) / 100 : 0;
  }

  int newCostOfLand() {
    return rand.nextInt(7) + 17;
  }

  void printSummary(int year, int starved, int arrived, int people, int harvested, int perAcre, int eaten,
      int grain, int acres, int price) {
    System.out.println("O great Hammurabi!");
    System.out.println("You are in year " + year + " of your ten year rule.");
    System.out.println("In the previous year " + starved + " people starved to death.");
    System.out.println("In the previous year " + arrived + " people entered the kingdom.");
    System.out.println("The population is now " + people + ".");
    System.out.println("We harvested " + harvested + " bushels at " + perAcre + " bushels per acre.");
    System.out.println("Rats destroyed " + eaten + " bushels, leaving " + grain + " bushels in storage.");
    System.out.println("The city owns " + acres + " acres of land.");
    System.out.println("Land is currently worth " + price + " bushels per acre.");
  }

  void finalSummary(int people, int acres) {
    System.out.println("Your term is over, with " + acres / people + " acres for each person.");
  }
}
