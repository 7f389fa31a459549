package sumer;

import java.util.Random;

class Fields {
  private final String owner;
  private final Random luck;

  Fields(String owner, Random luck) {
    this.owner = owner;
    this.luck = luck;
  }

  int harvest(int acres) {
    System.out.println("The fields of " + owner + " are ripe.");
    return acres * (1 + luck.nextInt(6));
  }

  int grainEatenByRats(int bushels) {
    return luck.nextDouble() < 0.4 ? (int) Math.round(bushels * (0.1 + 0.2 * luck.nextDouble())) : 0;
  }

  int newCostOfLand() {
    return 17 + luck.nextInt(7);
  }
}
