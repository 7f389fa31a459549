/** Starts each of the bridge's replies, which share a pipe with what the game prints. */
export const MARK = "\u0001hindsight ";

export const BRIDGE_CLASS = "HindsightBridge";

/** Stands in for `System.exit`. It goes by a property, since a class in a package cannot name the bridge. */
export const EXIT = '((java.util.function.IntConsumer) System.getProperties().get("exit")).accept';

/**
 * The Java side, kept as text so that it ships inside the bundle. It judges nothing: it calls what it is told
 * to, and reports what came. It must compile on Java 8. A request is one line of words, and has one reply.
 */
export const BRIDGE_SOURCE = String.raw`
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

public class ${BRIDGE_CLASS} {
  static final PrintStream CONSOLE = System.out;
  static final PrintStream NOWHERE = new PrintStream(new OutputStream() {
    public void write(int b) {}
    public void write(byte[] bytes, int from, int length) {}
  });
  static URL[] classPath;
  static Keyboard keyboard;
  static Method method;
  static Object target;
  /** The number that a constructor gets wherever it wants one, and how often it did. */
  static int filler, invented;

  /** Gives a game one line at a time, and says when it wants another. A game that is left waits for ever. */
  static class Keyboard extends InputStream {
    final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

    public int available() { return line.available(); }
    public int read() throws IOException {
      byte[] one = new byte[1];
      read(one, 0, 1);
      return one[0];
    }
    public int read(byte[] into, int from, int length) throws IOException {
      if (this != keyboard) throw new Error("it reads the keyboard");
      if (line.available() == 0) {
        reply("waiting");
        try { line = new ByteArrayInputStream((lines.take() + System.lineSeparator()).getBytes()); }
        catch (InterruptedException e) { throw new InterruptedIOException(); }
      }
      return line.read(into, from, length);
    }
  }

  static void reply(String text) {
    CONSOLE.print("${MARK}" + text.replaceAll("[\r\n]", " ") + "\n");
    CONSOLE.flush();
  }

  static void replyThrown(Throwable thrown) {
    method = null;
    target = null;
    while (thrown.getCause() != null) thrown = thrown.getCause();
    StringBuilder text = new StringBuilder("threw " + thrown.toString().replace('\t', ' '));
    for (StackTraceElement frame : thrown.getStackTrace())
      text.append("\t" + frame.getClassName() + " " + frame.getMethodName() + " " + frame.getLineNumber());
    reply(text.toString());
  }

  /** A loader of its own gives each game, and each method, fresh static fields. */
  static Class<?> load(String name) throws Exception {
    return new URLClassLoader(classPath, ClassLoader.getSystemClassLoader().getParent()).loadClass(name);
  }

  static String signature(Method method) {
    StringBuilder text = new StringBuilder(method.getName() + " " + method.getReturnType().getSimpleName());
    for (Class<?> type : method.getParameterTypes()) text.append(" " + type.getSimpleName());
    return text.toString();
  }

  static Object argument(Class<?> type, int number, int depth) throws Exception {
    if (type == int.class || type == Integer.class) return number;
    if (type == long.class || type == Long.class) return (long) number;
    if (type == double.class || type == Double.class) return (double) number;
    if (type == boolean.class) return false;
    if (type.isArray()) return Array.newInstance(type.getComponentType(), 0);
    if (type == Scanner.class) return new Scanner(System.in);
    if (type == PrintStream.class) return System.out;
    return depth > 3 || Modifier.isAbstract(type.getModifiers()) ? null : make(type, depth + 1);
  }

  static Object make(Class<?> type, int depth) throws Exception {
    Constructor<?> simplest = null;
    for (Constructor<?> one : type.getDeclaredConstructors())
      if (simplest == null || one.getParameterCount() < simplest.getParameterCount()) simplest = one;
    List<Object> values = new ArrayList<>();
    for (Class<?> wanted : simplest.getParameterTypes()) {
      values.add(argument(wanted, filler, depth));
      if (values.get(values.size() - 1) instanceof Number) invented++;
    }
    simplest.setAccessible(true);
    return simplest.newInstance(values.toArray());
  }

  static void choose(String owner, String signature) throws Exception {
    Class<?> type = load(owner);
    for (Method one : type.getDeclaredMethods()) if (signature(one).equals(signature)) method = one;
    method.setAccessible(true);
    invented = 0;
    Class.forName(owner, true, type.getClassLoader());
    target = Modifier.isStatic(method.getModifiers()) ? null : make(type, 0);
  }

  static Object[] arguments(String numbers) throws Exception {
    Class<?>[] types = method.getParameterTypes();
    Object[] values = new Object[types.length];
    for (int i = 0; i < types.length; i++) values[i] = argument(types[i], Integer.parseInt(numbers.split(",")[i]), 0);
    return values;
  }

  static void obey(String[] words) throws Throwable {
    StringBuilder text = new StringBuilder("ok");
    if (words[0].equals("type")) {
      keyboard.lines.add(words[1]);
      return;
    }
    if (words[0].equals("play")) {
      System.setIn(keyboard = new Keyboard());
      System.setOut(new PrintStream(CONSOLE, true) { public void close() { flush(); } });
      System.setErr(System.out);
      new Thread(() -> {
        try {
          choose(words[1], words[2]);
          method.invoke(target, arguments("0"));
          reply("ok");
        } catch (Throwable thrown) { replyThrown(thrown); }
      }).start();
      return;
    }
    if (words[0].equals("list")) {
      for (int i = 1; i < words.length; i++)
        for (Method one : load(words[i]).getDeclaredMethods()) text.append("\t" + words[i] + " " + signature(one));
    } else if (words[0].equals("choose")) {
      keyboard = null;
      System.setIn(new Keyboard());
      System.setOut(NOWHERE);
      System.setErr(NOWHERE);
      filler = Integer.parseInt(words[3]);
      choose(words[1], words[2]);
      text.append("\t" + invented);
    } else if (words[0].equals("call")) {
      for (int i = 1; i < words.length; i++) text.append("\t" + method.invoke(target, arguments(words[i])));
    } else if (words[0].equals("tally")) {
      Object[] values = arguments(words[2]);
      Map<Object, int[]> counts = new HashMap<>();
      Object last = null;
      int changes = 0;
      for (int left = Integer.parseInt(words[1]); left > 0 && counts.size() < 20000; left--) {
        Object result = method.invoke(target, values);
        if (!Objects.equals(result, last)) changes++;
        counts.computeIfAbsent(last = result, key -> new int[1])[0]++;
      }
      text.append("\t" + changes);
      for (Map.Entry<Object, int[]> one : counts.entrySet()) text.append("\t" + one.getKey() + " " + one.getValue()[0]);
    }
    reply(text.toString());
  }

  public static void main(String[] folders) throws Exception {
    classPath = new URL[folders.length];
    for (int i = 0; i < folders.length; i++) classPath[i] = new File(folders[i]).toURI().toURL();
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    System.getProperties().put("exit", (IntConsumer) status -> {
      if (keyboard == null) System.exit(status);
      reply("ok");
      new Semaphore(0).acquireUninterruptibly();
    });
    for (String request; (request = requests.readLine()) != null; ) {
      try { obey(request.split("\t", -1)); } catch (Throwable thrown) { replyThrown(thrown); }
    }
    Runtime.getRuntime().halt(0);
  }
}
`;
