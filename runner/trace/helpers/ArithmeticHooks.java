package sharklab.trace;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Has Arithmetic do each sum of a method that could overflow. */
final class ArithmeticHooks extends MethodVisitor {
  private static final String OF_INTS = "(III)I";
  private static final String OF_LONGS = "(JJI)J";

  /** 0 in code that is not the user's. */
  private int line;

  ArithmeticHooks(MethodVisitor next) {
    super(Opcodes.ASM9, next);
  }

  @Override
  public void visitLineNumber(int number, Label start) {
    super.visitLineNumber(number, start);
    line = number;
  }

  @Override
  public void visitInsn(int opcode) {
    switch (line == 0 ? Opcodes.NOP : opcode) {
      case Opcodes.IADD:
      case Opcodes.LADD:
        callHook("add", opcode == Opcodes.IADD ? OF_INTS : OF_LONGS);
        break;
      case Opcodes.ISUB:
      case Opcodes.LSUB:
        callHook("subtract", opcode == Opcodes.ISUB ? OF_INTS : OF_LONGS);
        break;
      case Opcodes.IMUL:
      case Opcodes.LMUL:
        callHook("multiply", opcode == Opcodes.IMUL ? OF_INTS : OF_LONGS);
        break;
      case Opcodes.ISHL:
      case Opcodes.LSHL:
        callHook("shift", opcode == Opcodes.ISHL ? OF_INTS : "(JII)J");
        break;
      case Opcodes.L2I:
        callHook("narrow", "(JI)I");
        break;
      default:
        super.visitInsn(opcode);
    }
  }

  @Override
  public void visitIincInsn(int slot, int increment) {
    if (line != 0) {
      super.visitVarInsn(Opcodes.ILOAD, slot);
      super.visitLdcInsn(Math.abs(increment));
      callHook(increment < 0 ? "subtract" : "add", OF_INTS);
      super.visitInsn(Opcodes.POP);
    }
    super.visitIincInsn(slot, increment);
  }

  private void callHook(String name, String descriptor) {
    super.visitLdcInsn(line);
    super.visitMethodInsn(Opcodes.INVOKESTATIC, "sharklab/trace/Arithmetic", name, descriptor, false);
  }
}
