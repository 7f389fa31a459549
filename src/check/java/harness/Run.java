package hindsightcheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;

/** One game, or one batch of calls: its keyboard, its screen, its luck, and the record of what it has done since the last reply. */
final class Run {
  /** Counting turns of loops finds an endless one at its line, and whatever the machine's speed. */
  private static final int MOST_LOOPS = 20_000_000;
  private static final int MOST_EVENTS = 20_000, MOST_PRINTED = 1_000_000, PAUSES_SKIPPED = 10_000;
  private static final InheritableThreadLocal<Run> OWN = new InheritableThreadLocal<>();
  static volatile Run current;

  /** The draws of each method that has its own, by its index. The rest share those under -1. */
  final Map<Integer, Luck> luck = new ConcurrentHashMap<>();
  final BlockingQueue<String> typed = new LinkedBlockingQueue<>();
  /** Off for calls by the hundred thousand. */
  boolean recording = true;
  int loops, pauses;
  private final boolean playing;
  private final List<Object> events = new ArrayList<>(), printedAt = new ArrayList<>();
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final ThreadLocal<ArrayDeque<Call>> calls = ThreadLocal.withInitial(ArrayDeque::new);
  private String lineAt, closedAt;
  private Console console;
  private volatile boolean waiting, over, readClosed;

  private static final class Call {
    Luck luck;
    Map<String, Object> record;
  }

  Run(boolean playing) {
    this.playing = playing;
    luck.put(-1, new Luck(0));
    current = this;
    System.setIn(new Keyboard());
    System.setOut(new PrintStream(new Screen(), true));
    System.setErr(new PrintStream(new Screen(), true));
  }

  static Run own() {
    Run run = OWN.get();
    return run == null ? current : run;
  }

  void adopt() { OWN.set(this); }

  /** The solution's own frames, innermost first, each as "class method line". */
  static List<String> frames(Throwable at) {
    List<String> frames = new ArrayList<>();
    for (StackTraceElement frame : at.getStackTrace())
      if (frames.size() < 30 && Runner.CLASSES.containsKey(frame.getClassName()))
        frames.add(frame.getClassName() + " " + frame.getMethodName() + " " + frame.getLineNumber());
    return frames;
  }

  private static String frame(int depth) {
    List<String> frames = frames(new Throwable());
    return depth < frames.size() ? frames.get(depth) : null;
  }

  private boolean records() { return recording && events.size() < MOST_EVENTS; }

  private synchronized Map<String, Object> record(Object... fields) {
    Map<String, Object> event = Json.object(fields);
    events.add(event);
    return event;
  }

  void enter(int method, Object[] arguments) {
    ArrayDeque<Call> stack = calls.get();
    Call call = new Call();
    call.luck = stack.isEmpty() || stack.peek().luck == null ? luck.get(method) : stack.peek().luck;
    if (records() && Runner.WATCHED.get(method)) call.record = record("call", method, "args", Arrays.asList(arguments), "from", frame(1));
    stack.push(call);
  }

  void returned(Object result) {
    Map<String, Object> record = recording ? calls.get().peek().record : null;
    if (record != null) record.putAll(Json.object("result", result, "at", frame(0)));
  }

  void leave() { calls.get().pop(); }
  void stored(int site, double value) { if (playing && records()) record("site", site, "value", value); }
  void storedForCaller(int site, double value) { if (playing && records()) record("site", site, "value", value, "from", frame(1)); }
  boolean calculating() { return !calls.get().isEmpty() && calls.get().peek().luck != null; }
  Console console() { return console == null ? console = new Console() : console; }

  Luck luck() {
    if (!playing && records()) record("draw", frames(new Throwable()));
    return calculating() ? calls.get().peek().luck : luck.get(-1);
  }

  void loop() { if (++loops > MOST_LOOPS && (!waiting || this != current)) stop(Json.object("state", "looping")); }

  /** Pauses are for the reader, until there are so many that they must be one thread waiting for another. */
  long pause(long length) {
    if (this != current) stop(Json.object());
    return ++pauses > PAUSES_SKIPPED ? length : Math.min(length, 0);
  }

  /** Replies with all that has happened since the last reply. */
  synchronized void reply(Map<String, Object> reply) {
    if (over || this != current) return;
    over = !"asking".equals(reply.get("state"));
    reply.putIfAbsent("frames", frames(new Throwable()));
    if (readClosed) reply.put("closedAt", closedAt);
    printedAt.add(lineAt);
    reply.putAll(Json.object("text", new String(printed.toByteArray(), UTF_8), "printedAt", printedAt, "events", events));
    Json.reply(reply);
    printed.reset();
    printedAt.clear();
    events.clear();
    lineAt = null;
  }

  /** Holds the thread for good. Anything thrown could be caught, and would run the solution's `finally` blocks. */
  void stop(Map<String, Object> reply) {
    reply(reply);
    new Semaphore(0).acquireUninterruptibly();
  }

  private final class Screen extends OutputStream {
    @Override public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }

    @Override public void write(byte[] bytes, int from, int length) {
      if (own() != Run.this || !recording) return;
      synchronized (Run.this) {
        String at = null;
        for (int i = from; i < from + length && printedAt.size() < MOST_EVENTS; i++) {
          if (Character.isDigit(bytes[i])) lineAt = at == null ? at = frame(0) : at;
          if (bytes[i] != '\n') continue;
          printedAt.add(lineAt);
          lineAt = null;
        }
        printed.write(bytes, from, length);
      }
      if (printed.size() > MOST_PRINTED) stop(Json.object("state", "flooding"));
    }
  }

  /** Gives one line at a time, as a terminal does, and stays closed once it is closed. */
  private final class Keyboard extends InputStream {
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
    

    @Override public int available() { return line.available(); }
    @Override public void close() { if (closedAt == null) closedAt = frame(0); }

    @Override public int read() throws IOException {
      byte[] one = new byte[1];
      read(one, 0, 1);
      return one[0] & 0xff;
    }

    @Override public int read(byte[] into, int from, int length) throws IOException {
      if (closedAt != null) {
        readClosed = true;
        throw new IOException("Stream closed");
      }
      if (!playing || own() != Run.this) own().stop(Json.object("state", "reading"));
      if (line.available() == 0) {
        waiting = true;
        reply(Json.object("state", "asking"));
        try {
          line = new ByteArrayInputStream((typed.take() + System.lineSeparator()).getBytes(UTF_8));
        } catch (InterruptedException e) {
          throw new InterruptedIOException();
        }
        loops = pauses = 0;
        waiting = false;
      }
      return line.read(into, from, length);
    }
  }
}
