import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Correct, with everything in fields, a numbered menu, a yield but no harvest, unreported rats, and a second game. */
public class Game {
  BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  int people = 100, grain = 2800, acres = 1000, price = 19, starved = 0, arrived = 5, rate = 3;

  public static void main(String[] args) throws IOException {
    Game game;
    do {
      game = new Game();
      System.out.println(game.rule() ? "TEN YEARS ARE UP. WELL RULED." : "YOU ARE DEPOSED.");
      System.out.print("PLAY AGAIN? (Y/N) ");
    } while (game.in.readLine().equalsIgnoreCase("y"));
  }

  int roll(int least, int most) {
    return least + (int) (Math.random() * (most - least + 1));
  }

  int ask(String question, int least, int most) throws IOException {
    for (;;) {
      System.err.println(question);
      int answer = Integer.parseInt(in.readLine());
      if (least <= answer && answer <= most) return answer;
      System.out.println("THAT CANNOT BE.");
    }
  }

  boolean rule() throws IOException {
    for (int year = 1; year <= 10; year++) {
      System.out.println("YEAR " + year + ": " + starved + " STARVED AND " + arrived + " CAME TO THE CITY.");
      System.out.println("THE FIELDS YIELDED " + rate + " BUSHELS AN ACRE. YOU RULE OVER " + people + " SUBJECTS.");
      System.out.println("YOU OWN " + acres + " ACRES, AND THE GRANARY STANDS AT " + grain + ".");
      System.out.println("AN ACRE COSTS " + price + " BUSHELS.");
      int choice = ask("1. BUY LAND\n2. SELL LAND\n3. NEITHER\nYOUR CHOICE:", 1, 3);
      int change = 0;
      if (choice == 1) change = ask("HOW MANY ACRES WILL YOU BUY?", 0, grain / price);
      if (choice == 2) change = -ask("HOW MANY ACRES WILL YOU SELL?", 0, acres);
      acres += change;
      grain -= change * price;
      int food = ask("HOW MANY BUSHELS GO TO THE PEOPLE?", 0, grain);
      grain -= food;
      int planted = ask("HOW MANY ACRES SHALL BE FARMED?", 0, Math.min(Math.min(acres, 10 * people), grain / 2));
      grain -= 2 * planted;
      if (roll(1, 100) <= 15) people /= 2;
      starved = Math.max(0, people - food / 20);
      if (starved > 0.45 * people) return false;
      arrived = starved > 0 ? 0 : (20 * acres + grain) / (100 * people) + 1;
      people += arrived - starved;
      rate = roll(1, 6);
      grain += rate * planted;
      if (roll(1, 100) <= 40) grain -= grain * roll(10, 30) / 100;
      price = roll(17, 23);
    }
    return true;
  }
}
