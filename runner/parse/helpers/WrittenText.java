package sharklab.parse;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.Map;

/** Where each tree is written, in bytes. Made before attribution, which adds trees that nobody wrote. */
final class WrittenText {
    /** The source without comments, with one character for each byte. */
    final String code;
    private final Map<Tree, int[]> spans = new IdentityHashMap<>();

    WrittenText(CompilationUnitTree unit, SourcePositions positions, String source, byte[] codeBytes) {
        code = new String(codeBytes, StandardCharsets.ISO_8859_1);
        int[] offsets = byteOffsets(source);
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                int begin = tree == null ? -1 : (int) positions.getStartPosition(unit, tree);
                int end = tree == null ? -1 : (int) positions.getEndPosition(unit, tree);
                if (begin >= 0 && end > begin) {
                    spans.put(tree, new int[] {offsets[begin], offsets[end]});
                }
                return super.scan(tree, unused);
            }
        }.scan(unit, null);
    }

    private static int[] byteOffsets(String source) {
        int[] offsets = new int[source.length() + 1];
        for (int index = 0; index < source.length(); index++) {
            char unit = source.charAt(index);
            int bytes = unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3;
            offsets[index + 1] = offsets[index] + bytes;
        }
        return offsets;
    }

    boolean has(Tree tree) {
        return spans.containsKey(tree);
    }

    int begin(Tree tree) {
        return spans.get(tree)[0];
    }

    int end(Tree tree) {
        return spans.get(tree)[1];
    }

    String between(int begin, int end) {
        return code.substring(begin, end).trim();
    }

    /** The end of the last token before `offset`. */
    int endBefore(int offset) {
        int end = offset;
        while (end > 0 && code.charAt(end - 1) <= ' ') {
            end--;
        }
        return end;
    }

    /** Where `name` last stands before `end`, or -1. */
    int lastPlaceOf(CharSequence name, int end) {
        String bytes = new String(name.toString().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        return code.lastIndexOf(bytes, end - bytes.length());
    }
}
