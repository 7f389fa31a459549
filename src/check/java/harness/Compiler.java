package hindsightcheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/**
 * Compiles one solution after another, in memory, and runs none of them. A request is one line: the path and the text
 * of each file, in Base64. The student's own text is compiled first, so that messages quote nothing of ours.
 */
public final class Compiler {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);
  private static final List<String> OPTIONS = Arrays.asList("-proc:none", "-nowarn", "-g");

  static final class Source extends SimpleJavaFileObject {
    final String path;
    String text;

    Source(int index, String path, String text) {
      // A file with no class around its methods gives that class its name.
      super(URI.create("source:/" + index + "/" + path.replaceAll(".*/|\\.java$", "").replaceAll("\\W|^\\d", "_") + ".java"), Kind.SOURCE);
      this.path = path;
      this.text = text;
    }

    @Override public String getName() { return path; }
    @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
    /** Learning platforms rename the files that students hand in. */
    @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
  }

  /** One run of javac, as far as its checks. */
  private static final class Run {
    final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    final Map<Source, CompilationUnitTree> trees = new LinkedHashMap<>();
    final JavacTask task;

    Run(List<Source> sources) throws IOException {
      JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(FILES) {
        @Override public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject source) {
          return new SimpleJavaFileObject(URI.create("class:/" + classes.size()), kind) {
            @Override public OutputStream openOutputStream() {
              return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
            }
          };
        }
      };
      task = (JavacTask) JAVAC.getTask(new StringWriter(), inMemory, diagnostics, OPTIONS, null, sources);
      task.setLocale(Locale.ROOT);
      for (CompilationUnitTree tree : task.parse()) trees.put(sources.get(trees.size()), tree);
      if (errors().isEmpty()) task.analyze();
    }

    List<Diagnostic<? extends JavaFileObject>> errors() {
      List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(diagnostics.getDiagnostics());
      errors.removeIf(one -> one.getKind() != Diagnostic.Kind.ERROR);
      return errors;
    }

    String messages() {
      StringJoiner messages = new StringJoiner("\n");
      for (Object error : errors()) messages.add(error.toString());
      return messages.toString();
    }
  }

  private static Map<String, Object> compile(List<Source> sources) throws IOException {
    Run run = new Run(sources);
    List<Object> dropped = new ArrayList<>();
    if (!run.errors().isEmpty()) {
      for (Source source : sources) {
        List<Long> places = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : run.errors())
          if (error.getSource() == source && error.getCode().matches(".*(cant.resolve|doesnt.exist|not.visible).*")) places.add(error.getPosition());
        source.text = Probes.withoutMissingLibraries(run.task, run.trees.get(source), source, places, dropped);
      }
      if (!dropped.isEmpty()) run = new Run(sources);
      if (!run.errors().isEmpty()) return Json.object("errors", run.messages());
    }
    Probes probes = new Probes(run.task);
    for (Source source : sources) source.text = probes.addTo(run.trees.get(source), source);
    Run watched = new Run(sources);
    if (watched.errors().isEmpty()) watched.task.generate();
    if (!watched.errors().isEmpty()) return Json.object("unwatchable", watched.errors().get(0).getMessage(Locale.ROOT));
    Map<String, Object> classes = new LinkedHashMap<>();
    watched.classes.forEach((name, bytes) -> classes.put(name, Base64.getEncoder().encodeToString(bytes.toByteArray())));
    return Json.object("classes", classes, "methods", probes.methods, "sites", probes.sites, "paths", probes.paths, "dropped", dropped);
  }

  public static void main(String[] args) throws IOException {
    FILES.setLocation(StandardLocation.CLASS_PATH, Collections.singleton(new File(args[0])));
    FILES.setLocation(StandardLocation.SOURCE_PATH, Collections.emptyList());
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String request; (request = requests.readLine()) != null; ) {
      List<String> words = new ArrayList<>();
      for (String word : request.split("\t", -1)) words.add(new String(Base64.getDecoder().decode(word), UTF_8));
      List<Source> sources = new ArrayList<>();
      for (int i = 0; i < words.size(); i += 2) sources.add(new Source(i, words.get(i), words.get(i + 1)));
      try {
        Json.reply(compile(sources));
      } catch (RuntimeException | StackOverflowError failure) {
        Json.reply(Json.object("unwatchable", failure.toString()));
      }
    }
  }
}
