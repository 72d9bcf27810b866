package sharklab.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Has a method make a Call, and tell it of each line and of its return. */
final class LineHooks extends MethodVisitor {
  static final String CALL = "sharklab/trace/Call";

  /** Hooks go straight here, or the next visitor would take them for the program's code. */
  private final MethodVisitor output;
  private final MethodSurvey survey;
  /** For each label passed, how many lines had begun by the instruction after it. */
  private final Map<Label, Integer> linesBegunAt = new HashMap<>();
  private final List<Integer> hookedLines = new ArrayList<>();
  private int linesBegun;
  private int line;
  /** A hook must wait for the next instruction, since a label's stack map frame comes first. */
  private boolean owesArrival;

  LineHooks(MethodVisitor next, MethodVisitor output, MethodSurvey survey, Symbols symbols) {
    super(Opcodes.ASM9, next);
    this.output = output;
    this.survey = survey;
    symbols.functions.add(hookedLines);
  }

  private void callHook(String name) {
    output.visitVarInsn(Opcodes.ALOAD, survey.callSlot);
    output.visitMethodInsn(Opcodes.INVOKEVIRTUAL, CALL, name, "()V", false);
  }

  private void arriveIfOwed() {
    if (owesArrival && survey.hasLines() && line != 0) {
      output.visitVarInsn(Opcodes.ALOAD, survey.callSlot);
      hookedLines.add(line);
      output.visitLdcInsn(line);
      output.visitMethodInsn(Opcodes.INVOKEVIRTUAL, CALL, "arrive", "(I)V", false);
    }
    owesArrival = false;
  }

  @Override
  public void visitCode() {
    output.visitCode();
    output.visitMethodInsn(Opcodes.INVOKESTATIC, CALL, "enter", "()L" + CALL + ";", false);
    output.visitVarInsn(Opcodes.ASTORE, survey.callSlot);
    super.visitCode();
  }

  @Override
  public void visitFrame(int kind, int localCount, Object[] locals, int stackCount, Object[] stack) {
    List<Object> widened = new ArrayList<>(Arrays.asList(locals).subList(0, localCount));
    int slots = 0;
    for (Object type : widened) {
      slots += Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
    }
    for (; slots < survey.callSlot; slots++) {
      widened.add(Opcodes.TOP);
    }
    widened.add(CALL);
    super.visitFrame(kind, widened.size(), widened.toArray(), stackCount, stack);
  }

  @Override
  public void visitLabel(Label label) {
    super.visitLabel(label);
    linesBegunAt.put(label, linesBegun);
    owesArrival |= survey.startsLoop(linesBegunAt.size());
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    super.visitLineNumber(number, start);
    linesBegunAt.put(start, number == line ? linesBegun : ++linesBegun);
    line = number;
    owesArrival = true;
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    arriveIfOwed();
    if (linesBegunAt.getOrDefault(target, -1) == linesBegun) {
      callHook("repeat");
    }
    super.visitJumpInsn(opcode, target);
  }

  @Override
  public void visitInsn(int opcode) {
    arriveIfOwed();
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      callHook("exit");
    }
    super.visitInsn(opcode);
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    // Frames name an object under construction by the label of its NEW, so nothing may come between the two.
    if (opcode != Opcodes.NEW) {
      arriveIfOwed();
    }
    super.visitTypeInsn(opcode, type);
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    arriveIfOwed();
    super.visitIntInsn(opcode, operand);
  }

  @Override
  public void visitVarInsn(int opcode, int slot) {
    arriveIfOwed();
    super.visitVarInsn(opcode, slot);
  }

  @Override
  public void visitIincInsn(int slot, int increment) {
    arriveIfOwed();
    super.visitIincInsn(slot, increment);
  }

  @Override
  public void visitLdcInsn(Object value) {
    arriveIfOwed();
    super.visitLdcInsn(value);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    arriveIfOwed();
    super.visitFieldInsn(opcode, owner, name, descriptor);
  }

  @Override
  public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
    arriveIfOwed();
    super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }

  @Override
  public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
    arriveIfOwed();
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
  }
}
