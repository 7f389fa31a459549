package hindsightcheck;

import java.io.*;

/** Stands in for java.io.Console, which a program has in a terminal and cannot have here. */
public final class Console {
  private final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

  public Reader reader() { return reader; }
  public PrintWriter writer() { return new PrintWriter(System.out, true); }
  public void flush() {}
  public Console format(String format, Object... values) { return printf(format, values); }
  public String readLine(String format, Object... values) { return printf(format, values).readLine(); }

  public Console printf(String format, Object... values) {
    System.out.printf(format, values);
    return this;
  }

  public String readLine() {
    try {
      return reader.readLine();
    } catch (IOException e) {
      throw new IOError(e);
    }
  }
}
