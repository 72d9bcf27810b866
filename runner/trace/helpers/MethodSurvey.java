package sharklab.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** What must be known of a method before hooks go in. A position in it is the count of labels passed. */
final class MethodSurvey extends MethodVisitor {
  static final int NO_VARIABLE = -1;

  final int access;
  final String name;
  final String descriptor;
  /** The first slot that the method does not use. It gets the Call, and later ones are for hooks to use. */
  int callSlot;
  private final String owner;
  private final Symbols symbols;
  private final Map<Label, Integer> positions = new HashMap<>();
  private final BitSet loopStarts = new BitSet();
  private final List<Local> locals = new ArrayList<>();

  private static final class Local {
    int slot;
    int start;
    int end;
    int variable;
  }

  MethodSurvey(String owner, int access, String name, String descriptor, Symbols symbols) {
    super(Opcodes.ASM9);
    this.owner = owner;
    this.access = access;
    this.name = name;
    this.descriptor = descriptor;
    this.symbols = symbols;
  }

  static String simpleNameOf(String className) {
    return className.substring(Math.max(className.lastIndexOf('/'), className.lastIndexOf('$')) + 1);
  }

  boolean isLambda() {
    return name.startsWith("lambda$");
  }

  /** The compiler gives bridges and accessors the line of their class. */
  boolean hasLines() {
    return (access & Opcodes.ACC_SYNTHETIC) == 0 || isLambda();
  }

  boolean startsLoop(int position) {
    return loopStarts.get(position);
  }

  /** A variable's range begins just after the store that first sets it, and so at the next label. */
  int variableIn(int slot, int position) {
    for (Local local : locals) {
      if (local.slot == slot && local.start <= position + 1 && position < local.end) {
        return local.variable;
      }
    }
    return NO_VARIABLE;
  }

  @Override
  public void visitLabel(Label label) {
    positions.put(label, positions.size() + 1);
  }

  @Override
  public void visitLineNumber(int line, Label start) {
    symbols.lastLine = Math.max(symbols.lastLine, line);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (positions.containsKey(target)) {
      loopStarts.set(positions.get(target));
    }
  }

  @Override
  public void visitLocalVariable(
      String variable, String type, String generic, Label start, Label end, int slot) {
    String scope = isLambda() ? "lambda" : name.startsWith("<") ? simpleNameOf(owner) : name;
    Local local = new Local();
    local.slot = slot;
    local.start = positions.get(start);
    local.end = positions.get(end);
    local.variable = symbols.local(owner + "." + name + descriptor, scope, variable);
    locals.add(local);
  }

  @Override
  public void visitMaxs(int stackSlots, int localSlots) {
    callSlot = localSlots;
  }
}
