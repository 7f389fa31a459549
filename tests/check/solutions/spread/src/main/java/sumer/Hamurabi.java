package sumer;

import java.util.Scanner;
import org.junit.Test;

/**
 * Correct, in an awkward shape: several classes, a new Scanner for each answer, colours, pauses, a name to give,
 * refusals that speak of other things, questions left out when only 0 is possible, and System.exit.
 */
public class Hamurabi {
  static int people = 100, grain = 2800, acres = 1000, price = 19;

  public static void main(String... args) throws InterruptedException {
    System.out.println("\u001b[33m=== ♛ HAMURABI ♛ ===\u001b[0m");
    System.out.println("Each person needs 20 bushels. You decide how many acres to buy, sell and plant.");
    System.out.print("What is your name? ");
    String name = new Scanner(System.in).nextLine();
    Fields fields = new Fields(name, new java.util.Random());
    report(1, 0, 5, 3000, 200);
    for (int year = 1; year <= 10; year++) {
      int bought = ask("Acres to purchase", grain / price, "And with what would you feed the people?");
      int sold = bought > 0 ? 0 : ask("Acres to sell", acres, "Shall we buy them first?");
      acres += bought - sold;
      grain += (sold - bought) * price;
      int food = ask("Bushels for food", grain, "What would be left to plant?");
      grain -= food;
      int planted = ask("Acres to sow", Math.min(Math.min(acres, people * 10), grain / 2), "Will you buy more?");
      grain -= planted * 2;
      System.out.println("You have " + grain + " bushels left. Press Enter to continue.");
      new Scanner(System.in).nextLine();
      Thread.sleep(2000);
      people -= People.plagueDeaths(people);
      int starved = People.calculateStarvation(people, food);
      if (People.uprising(people, starved)) end("Away with " + name + "!", 1);
      int arrived = starved == 0 ? People.Immigrants(people, acres, grain) : 0;
      people += arrived - starved;
      int harvest = fields.harvest(planted);
      int eaten = fields.grainEatenByRats(grain + harvest);
      grain += harvest - eaten;
      price = fields.newCostOfLand();
      report(year + 1, starved, arrived, harvest, eaten);
    }
    end("Long live " + name + "!", 0);
  }

  static void report(int year, int starved, int arrived, int harvest, int eaten) {
    System.out.printf("%n--- Year %d ---%nDeaths from starvation: %d%nImmigrants: %d%n", year, starved, arrived);
    System.out.printf("Harvest: %,d%n", harvest);
    if (eaten > 0) System.out.printf("Eaten by rats: %,d%n", eaten);
    System.out.printf("Population: \u001b[1m%d\u001b[0m | Grain: %,d | Acres: %,d | Land price: %d%n", people, grain, acres, price);
  }

  static int ask(String question, int most, String retort) {
    if (most == 0) return 0;
    System.out.print(question + " (0-" + most + "): ");
    for (;;) {
      int answer = Integer.parseInt(new Scanner(System.in).nextLine());
      if (answer >= 0 && answer <= most) return answer;
      System.out.println(retort);
    }
  }

  @Test
  static void end(String words, int status) {
    System.out.println(words);
    System.exit(status);
  }
}
