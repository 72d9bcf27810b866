package sharklab.trace;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import sharklab.warm.ProgramClasses;
import sharklab.warm.WarmRunner;

/**
 * TracedMain CLASS_FOLDER MAIN_CLASS: runs a program under the watch that runner/tracer.hpp describes,
 * once or as a warm runner. Written for Java 8 and later.
 */
public final class TracedMain extends WarmRunner.Watcher {
  private static final boolean IS_WARM = System.getenv("SHARKLAB_WARM") != null;

  private final ProgramClasses program;
  private final Symbols symbols = new Symbols();
  private Timekeeper timekeeper;

  private TracedMain(ProgramClasses program) {
    this.program = program;
  }

  /** The watch and its bounds. */
  private static String[] readOrder() throws IOException {
    byte[] order = Files.readAllBytes(new File("sharklab_watch").toPath());
    return new String(order, StandardCharsets.US_ASCII).trim().split(" ");
  }

  @Override
  public void begin() throws IOException {
    String[] order = readOrder();
    Records records = new Records(
        symbols.lastLine, Long.parseLong(order[2]), Long.parseLong(order[3]), () -> timekeeper.stopProgram());
    if (order[0].equals("lines")) {
      records.cut();
      symbols.functions.forEach(function -> records.lines("f", function));
    }
    Call.state = new State(symbols, records);
    StackSampler sampler = order[0].equals("stack") ? new StackSampler(program.files.keySet()) : null;
    timekeeper = new Timekeeper(records, sampler, Double.parseDouble(order[1]), IS_WARM);
    timekeeper.start();
  }

  @Override
  public void end() {
    Call.state.recordChanges();
    timekeeper.finish();
  }

  private void instrument() {
    try {
      ClassHooks.addTo(program, symbols);
    } catch (RuntimeException refusal) {
      System.err.println("cannot trace it: " + refusal);
      System.exit(1);
    }
  }

  private void runOnce(String[] arguments) throws Throwable {
    begin();
    Runtime.getRuntime().addShutdownHook(new Thread("sharklab") {
      @Override
      public void run() {
        end();
      }
    });
    try {
      program.callMain(arguments);
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  /** Throws what the program does. */
  public static void main(String[] args) throws Throwable {
    TracedMain tracer = new TracedMain(new ProgramClasses(new File(args[0]), args[1]));
    String[] arguments = Arrays.copyOfRange(args, 2, args.length);
    if (IS_WARM || !readOrder()[0].equals("stack")) {
      tracer.instrument();
    }
    if (IS_WARM) {
      WarmRunner.serve(tracer.program, arguments, tracer);
    } else {
      tracer.runOnce(arguments);
    }
  }
}
