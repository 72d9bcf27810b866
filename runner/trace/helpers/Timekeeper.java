package sharklab.trace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.locks.LockSupport;
import sharklab.warm.WarmRunner;

/** Beside one run, saves its records, samples its stack if asked to, and ends it when its time is up. */
final class Timekeeper extends Thread {
  private static final long NANOS_BETWEEN_SAMPLES = 3_000_000;
  private static final long NANOS_BETWEEN_FLUSHES = 20_000_000;
  /** The program, and the warm runner, count the threads of their own group. */
  private static final ThreadGroup OUTER_GROUP = currentThread().getThreadGroup().getParent();

  private final Records records;
  private final StackSampler sampler;
  private final long allowedNanos;
  private final boolean isWarm;
  private boolean isFinished;

  /** The sampler may be null. */
  Timekeeper(Records records, StackSampler sampler, double seconds, boolean isWarm) {
    super(OUTER_GROUP, "sharklab");
    setDaemon(true);
    this.records = records;
    this.sampler = sampler;
    this.allowedNanos = (long) (seconds * 1e9);
    this.isWarm = isWarm;
  }

  @Override
  public void run() {
    long start = System.nanoTime();
    do {
      LockSupport.parkNanos(sampler == null ? NANOS_BETWEEN_FLUSHES : NANOS_BETWEEN_SAMPLES);
    } while (tick(System.nanoTime() - start));
  }

  /** For when the program has ended by itself. */
  synchronized void finish() {
    isFinished = true;
    records.close(false);
  }

  /** Returns whether the run goes on. */
  private synchronized boolean tick(long elapsedNanos) {
    if (isFinished) {
      return false;
    }
    if (elapsedNanos >= allowedNanos) {
      stopProgram();
    } else if (sampler != null) {
      records.lines("s", sampler.sample());
    }
    records.flush();
    return true;
  }

  /** Ends the process, unless the run is over. */
  synchronized void stopProgram() {
    if (isFinished) {
      return;
    }
    records.close(true);
    try {
      if (isWarm) {
        WarmRunner.abandonCase();
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
