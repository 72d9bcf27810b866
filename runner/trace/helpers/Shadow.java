package sharklab.trace;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the snapshots of one object until it, or something in it, is touched. */
final class Shadow implements Snapshot.Holder {
  static final int MOST_LEVELS = 5;
  /** Of a longer array or collection, only the start is followed. */
  private static final int MOST_ELEMENTS = 20_000;
  private static final int NANOS_PER_READ = 200;
  private static final int NANOS_PER_NUMBER = 5;
  private static final int NANOS_PER_PART = 30;
  private static final int NANOS_PER_KEY = 150;

  private final State state;
  private final Object object;
  private final Set<Snapshot.Holder> holders = new LinkedHashSet<>(2);
  private Snapshot.Holder lastHolder;
  /** By how deep it lies in a variable, which decides how much of it is seen. Null once touched. */
  private Snapshot[] snapshots;

  Shadow(State state, Object object) {
    this.state = state;
    this.object = object;
  }

  Snapshot snapshot(int level, Snapshot.Holder holder) {
    if (holder != lastHolder) {
      lastHolder = holder;
      holders.add(holder);
    }
    if (snapshots == null) {
      snapshots = new Snapshot[MOST_LEVELS];
    }
    if (snapshots[level] == null) {
      snapshots[level] = read(level);
    }
    return snapshots[level];
  }

  @Override
  public void invalidate() {
    if (snapshots != null) {
      snapshots = null;
      for (Snapshot.Holder holder : holders) {
        holder.invalidate();
      }
    }
  }

  private Snapshot read(int level) {
    if (object instanceof Object[]) {
      return readParts(((Object[]) object).length, null, (Object[]) object, level);
    }
    if (object.getClass().isArray()) {
      return readNumbers(Array.getLength(object), object);
    }
    if (object instanceof String) {
      return readNumbers(0, ((String) object).toCharArray());
    }
    if (!Values.isCollection(object)) {
      Fields fields = Fields.of(object.getClass());
      return readParts(0, fields.steps, fields.valuesIn(object), level);
    }
    if (object instanceof Map || object instanceof Set) {
      return readKeyed(level);
    }
    Object[] elements = ((Collection<?>) object).toArray();
    return readParts(elements.length, null, elements, level);
  }

  /** An array that is far larger than the input needs ends in zeros, which are left out. */
  private Snapshot readNumbers(int length, Object array) {
    int count = Math.min(Array.getLength(array), MOST_ELEMENTS);
    state.records.spend(NANOS_PER_READ + NANOS_PER_NUMBER * count);
    while (count > 0 && Values.numberAt(array, count - 1) == 0) {
      count--;
    }
    long[] numbers = new long[count];
    for (int index = 0; index < count; index++) {
      numbers[index] = Values.numberAt(array, index);
    }
    return new Snapshot(length, null, numbers, null);
  }

  private Snapshot readParts(int length, String[] steps, Object[] values, int level) {
    int count = Math.min(values.length, MOST_ELEMENTS);
    state.records.spend(NANOS_PER_READ + NANOS_PER_PART * count);
    while (steps == null && count > 0 && values[count - 1] == null) {
      count--;
    }
    long[] numbers = new long[count];
    Snapshot[] parts = new Snapshot[count];
    for (int index = 0; index < count; index++) {
      parts[index] = state.snapshotOf(values[index], level + 1, this);
      numbers[index] = parts[index] == null ? Values.numberIn(values[index]) : 0;
    }
    return new Snapshot(length, steps == null || steps.length == count ? steps : Arrays.copyOf(steps, count),
        numbers, parts);
  }

  private Snapshot readKeyed(int level) {
    boolean isMap = object instanceof Map;
    Object[] keys = (isMap ? ((Map<?, ?>) object).keySet() : (Set<?>) object).toArray();
    Object[] mapped = isMap ? ((Map<?, ?>) object).values().toArray() : null;
    state.records.spend((long) NANOS_PER_KEY * keys.length);
    List<String> steps = new ArrayList<>();
    List<Object> values = new ArrayList<>();
    for (int index = 0; index < keys.length; index++) {
      String step = Values.stepsTo(keys[index]);
      if (step != null) {
        steps.add(step);
        values.add(isMap ? mapped[index] : Boolean.TRUE);
      }
    }
    return readParts(0, steps.toArray(new String[0]), values.toArray(), level);
  }
}
