package sharklab.trace;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The numbers in an object at one time. It never changes, so a part that two snapshots share is equal. */
final class Snapshot {
  private static final Snapshot EMPTY = new Snapshot(0, null, new long[0], null);
  private static final int ABSENT = Integer.MAX_VALUE;

  /** What has the snapshot of an object within its own. */
  interface Holder {
    void invalidate();
  }

  interface Report {
    void report(CharSequence path, long number);
  }

  /** How many of the numbers in it, at any depth, are not 0. */
  final long weight;
  private final int length;
  /** The path to each part, such as "/.size". Null where the parts are elements. */
  private final String[] steps;
  private final long[] numbers;
  /** Null if all the parts are numbers. */
  private final Snapshot[] parts;

  Snapshot(int length, String[] steps, long[] numbers, Snapshot[] parts) {
    this.length = length;
    this.steps = steps;
    this.numbers = numbers;
    this.parts = parts;
    long sum = length == 0 ? 0 : 1;
    for (int index = 0; index < numbers.length; index++) {
      sum += partAt(index) != null ? parts[index].weight : numbers[index] == 0 ? 0 : 1;
    }
    weight = Math.min(sum, Integer.MAX_VALUE);
  }

  /** Either may be null. */
  static void reportDifferences(Snapshot old, Snapshot current, StringBuilder path, Report report) {
    Snapshot before = old == null ? EMPTY : old;
    Snapshot after = current == null ? EMPTY : current;
    if (before.length != after.length) {
      report.report(path + "/#", after.length);
    }
    if ((before.steps == null) != (after.steps == null)) {
      report.report(path + "/?", after.steps == null ? 0 : 1);
    }
    if (Arrays.equals(before.steps, after.steps)) {
      for (int index = 0; index < Math.max(before.numbers.length, after.numbers.length); index++) {
        reportPart(before, index, after, index, path, report);
      }
      return;
    }
    Map<String, Integer> unmatched = new HashMap<>();
    for (int index = 0; index < before.numbers.length; index++) {
      unmatched.put(before.stepTo(index), index);
    }
    for (int index = 0; index < after.numbers.length; index++) {
      Integer match = unmatched.remove(after.stepTo(index));
      reportPart(before, match == null ? ABSENT : match, after, index, path, report);
    }
    for (int index : unmatched.values()) {
      reportPart(before, index, after, ABSENT, path, report);
    }
  }

  private static void reportPart(
      Snapshot before, int from, Snapshot after, int to, StringBuilder path, Report report) {
    boolean numbersDiffer = before.numberAt(from) != after.numberAt(to);
    boolean partsDiffer = before.partAt(from) != after.partAt(to);
    if (!numbersDiffer && !partsDiffer) {
      return;
    }
    int ownLength = path.length();
    path.append(to == ABSENT ? before.stepTo(from) : after.stepTo(to));
    if (numbersDiffer) {
      report.report(path, after.numberAt(to));
    }
    if (partsDiffer) {
      reportDifferences(before.partAt(from), after.partAt(to), path, report);
    }
    path.setLength(ownLength);
  }

  private String stepTo(int index) {
    return steps == null ? "/" + index : steps[index];
  }

  private long numberAt(int index) {
    return index < numbers.length ? numbers[index] : 0;
  }

  private Snapshot partAt(int index) {
    return parts != null && index < parts.length ? parts[index] : null;
  }
}
