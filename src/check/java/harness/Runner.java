package hindsightcheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;
import java.util.concurrent.Callable;

/** Runs one solution. It judges nothing: it calls what it is told to. A request is one line of words, and has one reply. */
public final class Runner {
  static final Map<String, byte[]> CLASSES = new HashMap<>();
  /** The methods whose calls are recorded. */
  static final BitSet WATCHED = new BitSet();
  private static final int MOST_RESULTS = 20_000, MOST_RECORDED = 100;
  private static URL[] resources;

  /** A method with an object to call it on. A loader of its own gives it fresh static fields. */
  private static final class Callee {
    /** The number that a constructor gets wherever it wants one, and whether one did. */
    final int filler;
    boolean invented;
    Method method;
    final Object target;

    /** `name` is the class, the method and the simple names of its parameters' types. */
    Callee(String name, int filler) throws Exception {
      this.filler = filler;
      ClassLoader loader = new URLClassLoader(resources, Runner.class.getClassLoader()) {
        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
          byte[] bytes = CLASSES.get(name);
          if (bytes == null) throw new ClassNotFoundException(name);
          return defineClass(name, bytes, 0, bytes.length);
        }
      };
      Class<?> type = Class.forName(name.substring(0, name.indexOf(' ')), true, loader);
      for (Method one : type.getDeclaredMethods()) {
        StringBuilder text = new StringBuilder(type.getName() + " " + one.getName());
        for (Class<?> parameter : one.getParameterTypes()) text.append(" ").append(parameter.getSimpleName());
        if (name.contentEquals(text)) method = one;
      }
      method.setAccessible(true);
      target = Modifier.isStatic(method.getModifiers()) ? null : make(type, 0);
    }

    Object[] arguments(String numbers) throws Exception {
      Class<?>[] types = method.getParameterTypes();
      Object[] values = new Object[types.length];
      for (int i = 0; i < types.length; i++) values[i] = value(types[i], Integer.parseInt(numbers.split(",")[i]), 0);
      return values;
    }

    private Object value(Class<?> type, int number, int depth) throws Exception {
      if (type == int.class || type == Integer.class) return number;
      if (type == long.class || type == Long.class) return (long) number;
      if (type == double.class || type == Double.class) return (double) number;
      if (type == boolean.class) return false;
      if (type.isArray()) return Array.newInstance(type.getComponentType(), 0);
      if (type == Scanner.class) return new Scanner(System.in);
      if (type == PrintStream.class) return System.out;
      return depth > 3 || Modifier.isAbstract(type.getModifiers()) ? null : make(type, depth + 1);
    }

    private Object make(Class<?> type, int depth) throws Exception {
      Constructor<?>[] all = type.getDeclaredConstructors();
      Arrays.sort(all, Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount).thenComparing(Object::toString));
      List<Object> values = new ArrayList<>();
      for (Class<?> wanted : all[0].getParameterTypes()) {
        values.add(value(wanted, filler, depth));
        invented |= values.get(values.size() - 1) instanceof Number;
      }
      all[0].setAccessible(true);
      return all[0].newInstance(values.toArray());
    }
  }

  /** Does the work on a thread of its own, and replies when all its threads have ended or one has thrown. */
  private static void start(Run run, Callable<Map<String, Object>> work) {
    ThreadGroup threads = new ThreadGroup("main") {
      @Override public void uncaughtException(Thread thread, Throwable thrown) {
        while (thrown.getCause() != null) thrown = thrown.getCause();
        run.reply(Json.object("state", "threw", "thrown", thrown.toString(), "frames", Run.frames(thrown)));
      }
    };
    new Thread(threads, () -> {
      run.adopt();
      try {
        Map<String, Object> reply = work.call();
        for (Thread other; (other = another(threads)) != null; ) other.join();
        run.reply(reply);
      } catch (Throwable thrown) {
        threads.uncaughtException(Thread.currentThread(), thrown);
      }
    }, "main").start();
  }

  private static Thread another(ThreadGroup group) {
    Thread[] threads = new Thread[group.activeCount() + 1];
    group.enumerate(threads);
    for (Thread thread : threads) if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) return thread;
    return null;
  }

  /** Words: the method, its index, the filler, how many times to call it (below 0 for evenly spread luck), and the arguments of each call. */
  private static Map<String, Object> call(Run run, String[] words) throws Exception {
    int times = Math.abs(Integer.parseInt(words[4]));
    boolean evenly = words[4].startsWith("-");
    run.recording = false;
    Callee callee = new Callee(words[1], Integer.parseInt(words[3]));
    run.recording = times <= MOST_RECORDED && words.length == 6;
    Luck luck = new Luck(0);
    run.luck.put(Integer.parseInt(words[2]), luck);
    // Each result with how often it came, and the first seed that gave it.
    List<Object> results = new ArrayList<>();
    for (int i = 5; i < words.length; i++) {
      Object[] arguments = callee.arguments(words[i]);
      Map<Object, int[]> counts = new LinkedHashMap<>();
      for (int turn = 0; turn < times && counts.size() < MOST_RESULTS; turn++) {
        int seed = evenly ? -1 - turn : turn;
        luck.restart(seed);
        run.loops = run.pauses = 0;
        Object result = callee.method.invoke(callee.target, arguments);
        int[] count = counts.get(result);
        if (count == null) counts.put(result, count = new int[] {0, seed});
        count[0]++;
      }
      for (Map.Entry<Object, int[]> one : counts.entrySet()) results.add(Arrays.asList(one.getKey(), one.getValue()[0], one.getValue()[1]));
    }
    return Json.object("state", "ended", "results", results, "invented", callee.invented);
  }

  /** Pairs of a method's index and a seed. */
  private static void setLuck(Run run, String pairs) {
    for (String pair : pairs.split(" ")) {
      String[] numbers = pair.split("=");
      if (numbers.length == 2) run.luck.put(Integer.parseInt(numbers[0]), new Luck(Long.parseLong(numbers[1])));
    }
  }

  private static void obey(String[] words) {
    if (words[0].equals("load")) {
      for (String index : words[1].split(" ")) if (!index.isEmpty()) WATCHED.set(Integer.parseInt(index));
      for (int i = 2; i < words.length; i += 2) CLASSES.put(words[i], Base64.getDecoder().decode(words[i + 1]));
    } else if (words[0].equals("type")) {
      setLuck(Run.current, words[2]);
      Run.current.typed.add(words[1]);
    } else if (words[0].equals("play")) {
      Run run = new Run(true);
      setLuck(run, words[2]);
      start(run, () -> {
        Callee main = new Callee(words[1], 0);
        main.method.invoke(main.target, main.arguments("0"));
        return Json.object("state", "ended");
      });
    } else {
      Run run = new Run(false);
      start(run, () -> call(run, words));
    }
  }

  public static void main(String[] folders) throws IOException {
    // Json takes the real standard output now, before a run replaces it.
    Json.object();
    resources = new URL[folders.length];
    for (int i = 0; i < folders.length; i++) resources[i] = new File(folders[i]).toURI().toURL();
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String request; (request = requests.readLine()) != null; ) obey(request.split("\t", -1));
    Runtime.getRuntime().halt(0);
  }
}
