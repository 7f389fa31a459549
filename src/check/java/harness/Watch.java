package hindsightcheck;

import java.time.Duration;
import java.util.*;

/** What the probes in a solution call. Each hands on to the run that its thread belongs to. */
public final class Watch {
  public static void enter(int method, Object... arguments) { Run.own().enter(method, arguments); }
  public static void leave() { Run.own().leave(); }
  public static void loop() { Run.own().loop(); }
  public static void exit(int status) { Run.own().stop(Json.object("state", "exited", "status", status)); }
  public static double random() { return Run.own().luck().nextDouble(); }
  public static Console console() { return Run.own().console(); }
  public static String readln() { return console().readLine(); }
  public static String readln(String prompt) { return console().readLine("%s", prompt); }

  public static <T> T returned(T result) {
    Run.own().returned(result);
    return result;
  }

  /** `late` is what x++ or x-- has added to the variable since it gave this value. */
  public static <T> T stored(int site, int late, T value) {
    if (value != null) Run.own().stored(site, ((Number) value).doubleValue() + late);
    return value;
  }

  public static <T> T storedForCaller(int site, int late, T value) {
    if (value != null) Run.own().storedForCaller(site, ((Number) value).doubleValue() + late);
    return value;
  }

  public static Luck luck(Object generator) {
    return Objects.requireNonNull(generator) instanceof Luck ? (Luck) generator : Run.own().luck();
  }

  /** A calculation that makes a Random with a fixed seed at each call draws the same each time, here as anywhere. */
  public static Random seeded(Random generator, long seed) { return Run.own().calculating() ? new Luck(seed) : generator; }

  public static long pause(long length) { return Run.own().pause(length); }
  public static Duration pause(Duration length) { return Duration.ofMillis(pause(length.toMillis())); }
}
