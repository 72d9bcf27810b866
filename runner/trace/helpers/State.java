package sharklab.trace;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The variables of one run, and the objects they lead to. Only what a hook has touched is read again. */
final class State {
  private static final int MOST_OBJECTS = 300_000;
  private static final int NANOS_PER_SHADOW = 20;

  final Records records;
  final ThreadLocal<Call> innermost = new ThreadLocal<>();
  /** Those that may differ from what is recorded. */
  final List<Variable> stale = new ArrayList<>();
  private final Variable[] variables;
  private final Map<Object, Shadow> shadows = new IdentityHashMap<>();

  State(Symbols symbols, Records records) {
    this.records = records;
    variables = new Variable[symbols.declarations.size()];
    for (int number = 0; number < variables.length; number++) {
      variables[number] = new Variable(this, number, symbols.isGlobal(number));
      records.declare(number, symbols.declarations.get(number));
    }
  }

  Variable variable(int number) {
    return variables[number];
  }

  /** Null for a number, for what lies too deep, and for what is not followed. */
  Snapshot snapshotOf(Object value, int level, Snapshot.Holder holder) {
    if (level == Shadow.MOST_LEVELS || value == null || value instanceof Number || records.isCut()) {
      return null;
    }
    Shadow shadow = shadows.get(value);
    if (shadow == null) {
      if (!Values.hasParts(value)) {
        return null;
      }
      shadow = new Shadow(this, value);
      shadows.put(value, shadow);
      if (shadows.size() > MOST_OBJECTS) {
        records.cut();
      }
    }
    return shadow.snapshot(level, holder);
  }

  synchronized void touch(Object object, boolean throughLibrary) {
    Shadow shadow = shadows.get(object);
    if (shadow != null) {
      shadow.invalidate();
    }
    if (throughLibrary && isView(object)) {
      records.spend((long) NANOS_PER_SHADOW * shadows.size());
      for (Map.Entry<Object, Shadow> entry : shadows.entrySet()) {
        if (Values.isCollection(entry.getKey()) || entry.getKey() instanceof Object[]) {
          entry.getValue().invalidate();
        }
      }
    }
  }

  /** Such as an iterator or a sublist, which does not tell what it is a view of. */
  private static boolean isView(Object object) {
    boolean mayBeOne = object instanceof Iterator || object instanceof Map.Entry || object instanceof Map
        || object instanceof Collection;
    return mayBeOne && object.getClass().getName().contains("$");
  }

  synchronized void recordChanges() {
    for (int index = 0; index < stale.size(); index++) {
      stale.get(index).recordChanges();
    }
    stale.clear();
  }
}
