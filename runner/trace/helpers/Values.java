package sharklab.trace;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a program's values without running any of its code. */
final class Values {
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
  /** Stands for a number that no record can hold, such as 5.5. */
  private static final long UNRECORDED = Long.MIN_VALUE;

  private Values() {}

  /** 0 for what is no number. */
  static long numberIn(Object value) {
    if (value instanceof Long || value instanceof Integer || value instanceof Short
        || value instanceof Byte) {
      return ((Number) value).longValue();
    }
    if (value instanceof Double || value instanceof Float) {
      return whole(((Number) value).doubleValue());
    }
    if (value instanceof Number) {
      return UNRECORDED;
    }
    if (value instanceof Character) {
      return (Character) value;
    }
    if (value instanceof String) {
      return ((String) value).length() == 1 ? ((String) value).charAt(0) : 0;
    }
    if (value instanceof Enum) {
      return ((Enum<?>) value).ordinal();
    }
    return Boolean.TRUE.equals(value) ? 1 : 0;
  }

  /** In an array of a primitive type. Reflection is too slow for the common ones. */
  static long numberAt(Object array, int index) {
    if (array instanceof int[]) {
      return ((int[]) array)[index];
    }
    if (array instanceof boolean[]) {
      return ((boolean[]) array)[index] ? 1 : 0;
    }
    if (array instanceof long[]) {
      return ((long[]) array)[index];
    }
    if (array instanceof char[]) {
      return ((char[]) array)[index];
    }
    return array instanceof byte[] ? ((byte[]) array)[index] : whole(Array.getDouble(array, index));
  }

  private static long whole(double value) {
    return (long) value == value ? (long) value : UNRECORDED;
  }

  static boolean hasParts(Object value) {
    if (value == null || value instanceof Number || value instanceof Enum) {
      return false;
    }
    if (value instanceof String) {
      return ((String) value).length() > 1;
    }
    return value.getClass().isArray() || isCollection(value) || Fields.of(value.getClass()).steps.length > 0;
  }

  /** Only the JDK's own, and no wrappers or views, which could call the program or have gone out of date. */
  static boolean isCollection(Object value) {
    if (!(value instanceof Collection || value instanceof Map)) {
      return false;
    }
    String name = value.getClass().getName();
    return name.startsWith("java.util.") && (name.indexOf('$') < 0
        || name.equals("java.util.Arrays$ArrayList") || name.startsWith("java.util.ImmutableCollections$"));
  }

  /** A word counts as a field, a list or an object as several indices. Null if no path can hold it. */
  static String stepsTo(Object key) {
    if (key instanceof String && WORD.matcher((String) key).matches()) {
      return "/." + key;
    }
    if (!hasParts(key)) {
      return "/" + numberIn(key);
    }
    boolean isList = isCollection(key) && key instanceof List;
    StringBuilder steps = new StringBuilder();
    for (Object part : isList ? ((List<?>) key).toArray() : Fields.of(key.getClass()).valuesIn(key)) {
      if (hasParts(part)) {
        return null;
      }
      steps.append('/').append(numberIn(part));
    }
    return steps.length() == 0 ? null : steps.toString();
  }
}
