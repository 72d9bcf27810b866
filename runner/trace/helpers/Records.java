package sharklab.trace;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes the records of runner/trace/recording.hpp, within their budgets. */
final class Records {
  private static final int MOST_VISITS = 60_000;
  private static final int MOST_CHANGES = 300_000;
  private static final int NANOS_PER_VISIT = 300;
  private static final int NANOS_PER_CHANGE = 500;

  private final OutputStream file;
  private final StringBuilder unwritten = new StringBuilder();
  /** Where the last whole record ends: the stack may overflow in the middle of one. */
  private int wholeLength;
  /** By the lines that they go from and to. Rows are made when needed. */
  private final boolean[][] edges;
  /** By line. */
  private final boolean[] hasOverflowed;
  private final long mostSteps;
  private final long mostNanos;
  private final Runnable stopRun;
  private long nanos;
  private int visits;
  private int changes;
  private long steps;
  private volatile boolean isCut;
  private boolean isClosed;

  Records(int lastLine, long mostSteps, long mostNanos, Runnable stopRun) throws IOException {
    this.mostSteps = mostSteps;
    this.mostNanos = mostNanos;
    this.stopRun = stopRun;
    hasOverflowed = new boolean[lastLine + 1];
    file = new FileOutputStream("sharklab_recording");
    edges = new boolean[lastLine + 1][];
  }

  boolean isCut() {
    return isCut;
  }

  /** For the record w. */
  synchronized void spend(long nanoseconds) {
    nanos += nanoseconds;
  }

  synchronized void visit(String kind, int line) {
    nanos += NANOS_PER_VISIT;
    if (++visits > MOST_VISITS || nanos > mostNanos) {
      cut();
    } else if (!isCut) {
      end(begin(kind).append(line));
    }
  }

  synchronized void declare(int variable, String scopeAndName) {
    end(begin("v ").append(variable).append(' ').append(scopeAndName));
  }

  synchronized void change(int variable, CharSequence path, long number) {
    nanos += NANOS_PER_CHANGE;
    if (++changes > MOST_CHANGES) {
      cut();
    } else if (!isCut) {
      end(begin("= ").append(variable).append(' ').append(path.length() == 0 ? "/" : path).append(' ')
          .append(number));
    }
  }

  /** Takes no lock for one that is known, as this is all that a long run pays for. */
  void edge(int from, int to) {
    if (++steps > mostSteps) {
      stopRun.run();
    }
    boolean[] known = edges[from];
    if (from != to && (known == null || !known[to])) {
      addEdge(from, to);
    }
  }

  private synchronized void addEdge(int from, int to) {
    if (edges[from] == null) {
      edges[from] = new boolean[edges.length];
    }
    end(begin("e ").append(from).append(' ').append(to));
    edges[from][to] = true;
  }

  boolean hasOverflowed(int line) {
    return hasOverflowed[line];
  }

  synchronized void overflow(int line, int bits, String sum) {
    end(begin("o ").append(line).append(' ').append(bits).append(' ').append(sum));
    hasOverflowed[line] = true;
  }

  synchronized void lines(String kind, List<Integer> lines) {
    if (!lines.isEmpty()) {
      StringBuilder record = begin(kind);
      for (int line : lines) {
        record.append(' ').append(line);
      }
      end(record);
    }
  }

  synchronized void cut() {
    if (!isCut) {
      isCut = true;
      end(begin("!"));
    }
  }

  synchronized void flush() {
    try {
      if (!isClosed) {
        file.write(unwritten.substring(0, wholeLength).getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    wholeLength = 0;
  }

  /** What comes later is dropped. */
  synchronized void close(boolean wasStopped) {
    end(begin("n ").append(steps));
    end(begin("w ").append(nanos));
    if (wasStopped) {
      end(begin("x"));
    }
    flush();
    isClosed = true;
    try {
      file.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private StringBuilder begin(String kind) {
    unwritten.setLength(wholeLength);
    return unwritten.append(kind);
  }

  private void end(StringBuilder record) {
    wholeLength = record.append('\n').length();
  }
}
