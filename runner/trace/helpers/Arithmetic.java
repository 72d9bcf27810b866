package sharklab.trace;

/** The hooks of ArithmeticHooks. Each gives Java's result, and records one that is not the true one. */
public final class Arithmetic {
  private Arithmetic() {}

  public static int add(int left, int right, int line) {
    check(left + right == (long) left + right, line, Integer.SIZE, left, " + ", right);
    return left + right;
  }

  public static long add(long left, long right, int line) {
    long sum = left + right;
    check(((left ^ sum) & (right ^ sum)) >= 0, line, Long.SIZE, left, " + ", right);
    return sum;
  }

  public static int subtract(int left, int right, int line) {
    check(left - right == (long) left - right, line, Integer.SIZE, left, " - ", right);
    return left - right;
  }

  public static long subtract(long left, long right, int line) {
    long difference = left - right;
    check(((left ^ right) & (left ^ difference)) >= 0, line, Long.SIZE, left, " - ", right);
    return difference;
  }

  public static int multiply(int left, int right, int line) {
    check(left * right == (long) left * right, line, Integer.SIZE, left, " * ", right);
    return left * right;
  }

  public static long multiply(long left, long right, int line) {
    long product = left * right;
    boolean areSmall = left == (int) left && right == (int) right;
    boolean fits =
        areSmall || right == 0 || (product / right == left && (left != Long.MIN_VALUE || right != -1));
    check(fits, line, Long.SIZE, left, " * ", right);
    return product;
  }

  /** A negative distance has no true result to differ from. */
  public static int shift(int value, int distance, int line) {
    boolean fits = distance < Integer.SIZE && value << distance >> distance == value;
    check(fits || value == 0 || distance < 0, line, Integer.SIZE, value, " << ", distance);
    return value << distance;
  }

  public static long shift(long value, int distance, int line) {
    boolean fits = distance < Long.SIZE && value << distance >> distance == value;
    check(fits || value == 0 || distance < 0, line, Long.SIZE, value, " << ", distance);
    return value << distance;
  }

  public static int narrow(long value, int line) {
    if (value != (int) value && !Call.state.records.hasOverflowed(line)) {
      Call.state.records.overflow(line, Integer.SIZE, "(int) " + value);
    }
    return (int) value;
  }

  private static void check(boolean fits, int line, int bits, long left, String operator, long right) {
    if (!fits && !Call.state.records.hasOverflowed(line)) {
      Call.state.records.overflow(line, bits, left + operator + right);
    }
  }
}
