package hindsightcheck;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;

/**
 * Puts calls of {@link Watch} into a solution, at places and by types that the compiler's own tree gives. No line
 * changes its number.
 */
final class Probes extends TreePathScanner<Void, Void> {
  private static final String WATCH = "hindsightcheck.Watch.";
  private static final String NUMBER = "int|long|double|java.lang.(Integer|Long|Double)";
  private static final String GENERATOR =
      "java.util.(Random|SplittableRandom|concurrent.ThreadLocalRandom|random.RandomGenerator)|java.security.SecureRandom";

  /** Every method, and every place where a number is stored. A probe names one by its index. */
  final List<Object> methods = new ArrayList<>(), sites = new ArrayList<>();
  /** The file of each class. */
  final Map<String, Object> paths = new LinkedHashMap<>();
  private final Map<Object, Integer> variables = new HashMap<>();
  private final JavacTask task;
  private final Trees trees;
  private CompilationUnitTree unit;
  private Compiler.Source source;
  private TreeMap<Integer, String> insertions;
  private BitSet removed;

  Probes(JavacTask task) {
    this.task = task;
    trees = Trees.instance(task);
  }

  String addTo(CompilationUnitTree unit, Compiler.Source source) {
    begin(unit, source);
    scan(unit, null);
    return edited();
  }

  /** Leaves out the imports and annotations that hold one of these errors: a stray JUnit import should not stop a game. */
  static String withoutMissingLibraries(JavacTask task, CompilationUnitTree unit, Compiler.Source source, List<Long> errors, List<Object> dropped) {
    Probes editor = new Probes(task);
    editor.begin(unit, source);
    new TreeScanner<Void, Void>() {
      @Override public Void visitImport(ImportTree tree, Void none) { return drop(tree); }
      @Override public Void visitAnnotation(AnnotationTree tree, Void none) { return drop(tree); }

      private Void drop(Tree tree) {
        if (errors.stream().noneMatch(at -> at >= editor.start(tree) && at < editor.end(tree))) return null;
        editor.replace(tree, "");
        if (tree instanceof ImportTree) dropped.add(((ImportTree) tree).getQualifiedIdentifier().toString());
        return null;
      }
    }.scan(unit, null);
    return editor.edited();
  }

  private void begin(CompilationUnitTree unit, Compiler.Source source) {
    this.unit = unit;
    this.source = source;
    insertions = new TreeMap<>();
    removed = new BitSet();
  }

  private String edited() {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < source.text.length(); at++) {
      char c = source.text.charAt(at);
      text.append(insertions.getOrDefault(at, ""));
      if (!removed.get(at) || c == '\n') text.append(c);
    }
    return text.toString();
  }

  private int start(Tree tree) { return (int) trees.getSourcePositions().getStartPosition(unit, tree); }
  private int end(Tree tree) { return (int) trees.getSourcePositions().getEndPosition(unit, tree); }
  /** False for what the compiler added, such as a record's constructor. */
  private boolean written(Tree tree) { return tree != null && start(tree) >= 0 && end(tree) > start(tree); }
  private String where(Tree tree) { return source.path + ":" + unit.getLineMap().getLineNumber(start(tree)); }
  private Element element(Tree tree) { return trees.getElement(new TreePath(getCurrentPath(), tree)); }

  private String type(Tree tree) {
    TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    if (type == null) return "";
    // The type of a constant spells out its value.
    return type.getKind().isPrimitive() ? type.getKind().name().toLowerCase(Locale.ROOT) : type.toString();
  }

  /** Outer trees are wrapped first, so an opening goes after those already there, and a closing before. */
  private void wrap(int start, String opening, int end, String closing) {
    insertions.merge(start, start == end ? opening + closing : opening, String::concat);
    if (start < end) insertions.merge(end, closing, (outer, inner) -> inner + outer);
  }

  private void wrap(Tree tree, String opening, String closing) {
    if (written(tree)) wrap(start(tree), opening, end(tree), closing);
  }

  private void replace(Tree tree, String text) {
    if (!written(tree) || removed.get(start(tree))) return;
    removed.set(start(tree), end(tree));
    insertions.merge(start(tree), text, String::concat);
  }

  private int site(Object variable, String name, Tree tree) {
    variables.putIfAbsent(variable, variables.size());
    sites.add(Json.object("variable", name + "#" + variables.get(variable), "where", where(tree)));
    return sites.size() - 1;
  }

  private void stores(ExpressionTree target, Tree whole, int late) {
    if (!type(target).matches(NUMBER) || getCurrentPath().getParentPath().getLeaf() instanceof AnnotationTree) return;
    Element variable = target instanceof ArrayAccessTree ? null : element(target);
    String name = variable == null ? target.toString() : variable.getSimpleName().toString();
    String probe = isSetter() ? "storedForCaller(" : "stored(";
    wrap(whole, WATCH + probe + site(variable == null ? name : variable, name, whole) + ", " + late + ", ", ")");
  }

  /** A method that does nothing but store its one argument. The line that matters is the one that calls it. */
  private boolean isSetter() {
    TreePath block = getCurrentPath().getParentPath().getParentPath();
    if (!(block.getLeaf() instanceof BlockTree && block.getParentPath().getLeaf() instanceof MethodTree)) return false;
    MethodTree method = (MethodTree) block.getParentPath().getLeaf();
    Tree leaf = getCurrentPath().getLeaf();
    Tree value = leaf instanceof AssignmentTree ? ((AssignmentTree) leaf).getExpression()
        : leaf instanceof CompoundAssignmentTree ? ((CompoundAssignmentTree) leaf).getExpression() : leaf;
    return method.getBody().getStatements().size() == 1 && method.getParameters().size() == 1
        && method.getParameters().get(0).getName().contentEquals(value.toString());
  }

  @Override public Void visitAssignment(AssignmentTree tree, Void none) {
    stores(tree.getVariable(), tree, 0);
    return super.visitAssignment(tree, none);
  }

  @Override public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void none) {
    stores(tree.getVariable(), tree, 0);
    return super.visitCompoundAssignment(tree, none);
  }

  @Override public Void visitUnary(UnaryTree tree, Void none) {
    String kind = tree.getKind().name();
    if (kind.endsWith("CREMENT")) stores(tree.getExpression(), tree, kind.startsWith("PRE") ? 0 : kind.contains("_IN") ? 1 : -1);
    return super.visitUnary(tree, none);
  }

  @Override public Void visitVariable(VariableTree tree, Void none) {
    VariableElement variable = (VariableElement) trees.getElement(getCurrentPath());
    // A constant must stay one, or it could not label a case.
    if (written(tree.getInitializer()) && variable != null && variable.getConstantValue() == null && variable.asType().toString().matches(NUMBER))
      wrap(tree.getInitializer(), WATCH + "stored(" + site(variable, tree.getName().toString(), tree.getInitializer()) + ", 0, ", ")");
    return super.visitVariable(tree, none);
  }

  @Override public Void visitClass(ClassTree tree, Void none) {
    Element type = trees.getElement(getCurrentPath());
    if (type != null) paths.put(task.getElements().getBinaryName((TypeElement) type).toString(), source.path);
    return super.visitClass(tree, none);
  }

  @Override public Void visitMethod(MethodTree tree, Void none) {
    ExecutableElement method = (ExecutableElement) trees.getElement(getCurrentPath());
    if (method != null && method.getKind() == ElementKind.METHOD && written(tree.getBody())) {
      List<String> takes = new ArrayList<>();
      StringBuilder enter = new StringBuilder(WATCH + "enter(" + methods.size());
      for (VariableElement parameter : method.getParameters()) {
        String type = task.getTypes().erasure(parameter.asType()).toString();
        takes.add(simple(type));
        enter.append(", ").append(type.matches(NUMBER) ? parameter.getSimpleName() : "(Object) null");
      }
      methods.add(Json.object("owner", task.getElements().getBinaryName((TypeElement) method.getEnclosingElement()).toString(),
          "name", tree.getName().toString(), "returns", simple(method.getReturnType().toString()), "takes", takes,
          "where", where(tree.getReturnType())));
      wrap(start(tree.getBody()) + 1, enter + "); try {", end(tree.getBody()) - 1, "} finally { " + WATCH + "leave(); }");
    }
    return super.visitMethod(tree, none);
  }

  private static String simple(String type) { return type.replace("...", "[]").replaceAll(".*\\.", ""); }

  @Override public Void visitReturn(ReturnTree tree, Void none) {
    TreePath owner = getCurrentPath();
    while (!(owner.getLeaf() instanceof MethodTree || owner.getLeaf() instanceof LambdaExpressionTree)) owner = owner.getParentPath();
    Element method = owner.getLeaf() instanceof MethodTree ? trees.getElement(owner) : null;
    if (method != null && ((ExecutableElement) method).getReturnType().toString().matches(NUMBER + "|boolean|java.lang.Boolean"))
      wrap(tree.getExpression(), WATCH + "returned(", ")");
    return super.visitReturn(tree, none);
  }

  @Override public Void visitNewClass(NewClassTree tree, Void none) {
    Element made = trees.getElement(getCurrentPath());
    List<? extends ExpressionTree> arguments = tree.getArguments();
    if (made != null && made.getEnclosingElement().getKind().name().equals("RECORD")) {
      // A record's fields are stored where the compiler's tree does not show it.
      for (int i = 0; i < arguments.size() && !((ExecutableElement) made).isVarArgs(); i++) {
        VariableElement field = ((ExecutableElement) made).getParameters().get(i);
        if (field.asType().toString().matches("int|long|double"))
          wrap(arguments.get(i), WATCH + "stored(" + site(field, field.getSimpleName().toString(), arguments.get(i)) + ", 0, ", ")");
      }
    } else if (type(tree).equals("java.util.Random") && arguments.size() == 1 && arguments.get(0) instanceof LiteralTree)
      wrap(tree, WATCH + "seeded(", ", " + arguments.get(0) + ")");
    return super.visitNewClass(tree, none);
  }

  @Override public Void visitMethodInvocation(MethodInvocationTree tree, Void none) {
    ExpressionTree select = tree.getMethodSelect();
    Element method = element(select);
    String owner = method == null ? "" : method.getEnclosingElement().toString();
    String name = method == null ? "" : method.getSimpleName().toString(), both = owner + "." + name;
    List<? extends ExpressionTree> arguments = tree.getArguments();
    ExpressionTree receiver = select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
    if (both.matches("java.lang.((Strict)?Math.random|System.(exit|console)|Runtime.(exit|halt)|IO.readln)")) {
      replace(select, WATCH + (name.equals("halt") ? "exit" : name));
      return scan(arguments, none);
    }
    if (owner.matches(GENERATOR) && name.matches("next(Int|Long|Double|Float|Boolean|Gaussian)|ints|doubles") && receiver != null && !receiver.toString().equals("super"))
      wrap(receiver, WATCH + "luck(", ")");
    else if (both.equals("java.util.Collections.shuffle") && arguments.size() == 1) wrap(arguments.get(0), "", ", " + WATCH + "luck(0)");
    else if (both.matches("java.lang.Thread.sleep|java.util.concurrent.TimeUnit.sleep")) wrap(arguments.get(0), WATCH + "pause(", ")");
    return super.visitMethodInvocation(tree, none);
  }

  private boolean isConsole() {
    Element element = trees.getElement(getCurrentPath());
    return element instanceof TypeElement && element.toString().equals("java.io.Console");
  }

  @Override public Void visitIdentifier(IdentifierTree tree, Void none) {
    if (tree.getName().contentEquals("Console") && isConsole()) replace(tree, "hindsightcheck.Console");
    return null;
  }

  @Override public Void visitMemberSelect(MemberSelectTree tree, Void none) {
    if (!tree.getIdentifier().contentEquals("Console") || !isConsole()) return super.visitMemberSelect(tree, none);
    replace(tree, "hindsightcheck.Console");
    return null;
  }

  private void loops(StatementTree body) { wrap(body, "{ " + WATCH + "loop(); ", " }"); }
  @Override public Void visitWhileLoop(WhileLoopTree tree, Void none) { loops(tree.getStatement()); return super.visitWhileLoop(tree, none); }
  @Override public Void visitDoWhileLoop(DoWhileLoopTree tree, Void none) { loops(tree.getStatement()); return super.visitDoWhileLoop(tree, none); }
  @Override public Void visitForLoop(ForLoopTree tree, Void none) { loops(tree.getStatement()); return super.visitForLoop(tree, none); }
}
