package sharklab.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;

/** A line of the output, whose form tree.cpp gives. */
final class SyntaxNode implements Comparable<SyntaxNode> {
    final String kind;
    final List<SyntaxNode> children = new ArrayList<>();
    String role = "part";
    int begin;
    int end;
    String word = "";
    String type = "";
    Element element;
    boolean isConstant;

    SyntaxNode(String kind, int begin, int end) {
        this.kind = kind;
        this.begin = begin;
        this.end = end;
    }

    SyntaxNode named(CharSequence name) {
        word = name.toString();
        return this;
    }

    /** Takes null for a part that is not written. */
    SyntaxNode add(String childRole, SyntaxNode child) {
        if (child != null) {
            child.role = childRole;
            children.add(child);
        }
        return this;
    }

    @Override
    public int compareTo(SyntaxNode other) {
        return Integer.compare(begin, other.begin);
    }

    void write(int depth, Map<Element, Integer> variables, StringBuilder out) {
        for (Object field : new Object[] {
                depth, kind, role, begin, end, variables.getOrDefault(element, 0), isConstant ? 1 : 0, word}) {
            out.append(field).append('\t');
        }
        out.append(type).append('\n');
        children.sort(null);
        int reached = begin;
        for (SyntaxNode child : children) {
            // What the parser copies, such as the parameters of a record's constructor, lies elsewhere.
            if (child.begin >= reached && child.end <= end) {
                child.write(depth + 1, variables, out);
                reached = child.end;
            }
        }
    }
}
