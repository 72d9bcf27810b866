package sharklab.trace;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import sharklab.warm.ProgramClasses;

/** Puts hooks into a program's classes. Each is read twice, as the names of locals come after their code. */
final class ClassHooks {
  private static final int VERSION_OFFSET = 6;

  private ClassHooks() {}

  /** Throws a RuntimeException if ASM refuses, as it does when a method grows too large. */
  static void addTo(ProgramClasses program, Symbols symbols) {
    String mainClass = System.getenv().getOrDefault("SHARKLAB_OWNER", program.mainClass);
    for (Map.Entry<String, byte[]> entry : program.files.entrySet()) {
      // ASM refuses any version newer than itself, though the layout of code is the same from Java 8 to 25.
      ByteBuffer plain = ByteBuffer.wrap(entry.getValue());
      short version = plain.getShort(VERSION_OFFSET);
      ClassReader reader = new ClassReader(plain.putShort(VERSION_OFFSET, (short) Opcodes.V1_8).array());
      byte[] hooked = withHooks(reader, mainClass.replace('.', '/'), symbols);
      entry.setValue(ByteBuffer.wrap(hooked).putShort(VERSION_OFFSET, version).array());
    }
  }

  private static byte[] withHooks(ClassReader reader, String mainClass, Symbols symbols) {
    Map<String, MethodSurvey> surveys = new HashMap<>();
    reader.accept(new ClassVisitor(Opcodes.ASM9) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String type, String generic, String[] thrown) {
        surveys.put(name + type, new MethodSurvey(reader.getClassName(), access, name, type, symbols));
        return surveys.get(name + type);
      }
    }, ClassReader.EXPAND_FRAMES);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    reader.accept(new ClassVisitor(Opcodes.ASM9, writer) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String type, String generic, String[] thrown) {
        MethodVisitor output = super.visitMethod(access, name, type, generic, thrown);
        MethodSurvey survey = surveys.get(name + type);
        MethodVisitor stores = new StoreHooks(output, survey, mainClass, symbols);
        MethodVisitor next = survey.hasLines() ? new ArithmeticHooks(stores) : stores;
        return new LineHooks(next, output, survey, symbols);
      }
    }, ClassReader.EXPAND_FRAMES);
    return writer.toByteArray();
  }
}
