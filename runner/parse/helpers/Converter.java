package sharklab.parse;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.SimpleTreeVisitor;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;

/** Turns javac's attributed trees into nodes. Types and annotations leave none. */
final class Converter extends SimpleTreeVisitor<SyntaxNode, Void> {
    private static final List<String> NARROW_TYPES =
            Arrays.asList("byte", "short", "char", "java.lang.Byte", "java.lang.Short", "java.lang.Character");
    private static final List<String> HAVE_OWN_PARENTHESES =
            Arrays.asList("SWITCH", "SWITCH_EXPRESSION", "SYNCHRONIZED");

    private final Trees trees;
    private final WrittenText text;
    private final Map<Element, Integer> variables = new HashMap<>();
    private TreePath path;

    Converter(Trees trees, WrittenText text) {
        this.trees = trees;
        this.text = text;
    }

    String nodesOf(CompilationUnitTree unit) {
        path = new TreePath(unit);
        SyntaxNode root = addAll(new SyntaxNode("block", 0, text.code.length()), "part", unit.getImports());
        for (Tree type : unit.getTypeDecls()) {
            if (text.has(type)) {
                root.add("part", convert(type));
            } else if (type instanceof ClassTree) {
                addStatements(root, "part", ((ClassTree) type).getMembers()); // Of a compact source file.
            }
        }
        StringBuilder out = new StringBuilder();
        root.write(0, variables, out);
        return out.toString();
    }

    /** Null if it is not written. */
    private SyntaxNode convert(Tree tree) {
        if (!text.has(tree)) {
            return null;
        }
        path = new TreePath(path, tree);
        SyntaxNode node = tree.accept(this, null);
        boolean isName = tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
        if (isName || tree instanceof VariableTree) {
            node.element = trees.getElement(path);
        }
        // The name of a class or a method is no value, and neither is `super`.
        boolean isValue = node != null && !node.word.equals("super")
                && (node.element instanceof VariableElement || (!isName && tree instanceof ExpressionTree));
        if (isValue) {
            node.type = nameOf(trees.getTypeMirror(path));
        }
        path = path.getParentPath();
        return node;
    }

    private static String nameOf(TypeMirror type) {
        switch (type == null ? "NONE" : type.getKind().name()) {
            case "BYTE":
            case "SHORT":
            case "INT":
                return "int";
            case "FLOAT":
            case "DOUBLE":
                return "real";
            case "BOOLEAN":
                return "bool";
            case "NONE":
            case "ERROR":
            case "OTHER":
                return "";
            default:
                return type.toString();
        }
    }

    private TypeMirror typeOf(Tree tree) {
        return tree == null ? null : trees.getTypeMirror(new TreePath(path, tree));
    }

    private SyntaxNode node(String kind, Tree tree) {
        return new SyntaxNode(kind, text.begin(tree), text.end(tree));
    }

    private SyntaxNode addAll(SyntaxNode parent, String role, List<? extends Tree> children) {
        for (Tree child : children) {
            parent.add(role, convert(child));
        }
        return parent;
    }

    /** javac gives `int a, b;` as two statements that start at the same place. */
    private SyntaxNode addStatements(SyntaxNode parent, String role, List<? extends Tree> statements) {
        SyntaxNode declarations = null;
        for (Tree statement : statements) {
            if (!(statement instanceof VariableTree) || !text.has(statement)) {
                parent.add(role, convert(statement));
                continue;
            }
            if (declarations == null || declarations.begin != text.begin(statement)) {
                declarations = node("declarations", statement);
                parent.add(role, declarations);
            }
            declarations.add("part", convert(statement)).end = text.end(statement);
        }
        return parent;
    }

    /** Only a constant `int` may be stored in a narrower type. */
    private SyntaxNode valueFor(TypeMirror target, Tree tree) {
        SyntaxNode value = convert(tree);
        if (value != null && NARROW_TYPES.contains(String.valueOf(target))) {
            value.isConstant = String.valueOf(typeOf(tree)).equals("int");
        }
        return value;
    }

    // Trees of any Java version, which need no more than their parts.

    @Override
    protected SyntaxNode defaultAction(Tree tree, Void unused) {
        if (tree instanceof StatementTree) {
            String keyword = tree.getKind().name().toLowerCase(Locale.ROOT);
            return addParts(node("statement", tree), tree).named(keyword.contains("_") ? "" : keyword);
        }
        return tree.getKind().name().endsWith("_TYPE") ? null : addParts(node("expression", tree), tree);
    }

    private SyntaxNode addParts(SyntaxNode parent, Tree tree) {
        List<Tree> statements = new ArrayList<>();
        for (Tree part : partsOf(tree)) {
            int first = parent.children.size();
            if (part instanceof StatementTree && part.getKind() != Tree.Kind.CASE) {
                statements.add(part);
            } else if (part instanceof ExpressionTree) {
                parent.add("part", HAVE_OWN_PARENTHESES.contains(tree.getKind().name()) ? test(part) : convert(part));
            } else {
                addParts(parent, part);
            }
            if (tree.getKind() == Tree.Kind.CASE && !text.code.startsWith("->", text.endBefore(text.begin(part)) - 2)) {
                for (SyntaxNode label : parent.children.subList(first, parent.children.size())) {
                    label.isConstant = true;
                }
            }
        }
        return tree.getKind() == Tree.Kind.CASE ? addStatements(parent, "part", statements)
                : addAll(parent, "part", statements);
    }

    private List<Tree> partsOf(Tree tree) {
        List<Tree> parts = new ArrayList<>();
        tree.accept(new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree part, Void unused) {
                if (text.has(part)) {
                    parts.add(part);
                }
                return null;
            }
        }, null);
        return parts;
    }

    // Declarations

    @Override
    public SyntaxNode visitImport(ImportTree tree, Void unused) {
        return node("statement", tree).named("import");
    }

    @Override
    public SyntaxNode visitClass(ClassTree tree, Void unused) {
        return addStatements(node("block", tree).named(tree.getSimpleName()), "part", tree.getMembers());
    }

    @Override
    public SyntaxNode visitMethod(MethodTree tree, Void unused) {
        boolean isConstructor = tree.getName().contentEquals("<init>");
        SyntaxNode node = node("function", tree)
                .named(isConstructor ? ((ClassTree) path.getParentPath().getLeaf()).getSimpleName() : tree.getName());
        return tree.getBody() == null ? node("statement", tree)
                : addAll(node, "parameter", tree.getParameters()).add("body", convert(tree.getBody()));
    }

    @Override
    public SyntaxNode visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        return addAll(node("function", tree), "parameter", tree.getParameters()).add("body", convert(tree.getBody()));
    }

    @Override
    public SyntaxNode visitVariable(VariableTree tree, Void unused) {
        SyntaxNode node = node("variable", tree).named(tree.getName());
        SyntaxNode value = valueFor(trees.getTypeMirror(path), tree.getInitializer());
        if (",;".indexOf(text.code.charAt(node.end - 1)) >= 0) {
            node.end = text.endBefore(node.end - 1);
        }
        node.begin = Math.max(node.begin, text.lastPlaceOf(tree.getName(), value == null ? node.end : value.begin));
        Element element = trees.getElement(path);
        if (element != null) {
            variables.putIfAbsent(element, variables.size() + 1);
            node.isConstant = element.getModifiers().contains(Modifier.FINAL);
        }
        // The value of an enum's constant is its name and arguments, which is no expression.
        return element != null && element.getKind() == ElementKind.ENUM_CONSTANT ? node : node.add("value", value);
    }

    // Statements

    @Override
    public SyntaxNode visitBlock(BlockTree tree, Void unused) {
        return addStatements(node("block", tree), "part", tree.getStatements());
    }

    @Override
    public SyntaxNode visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
        SyntaxNode value = convert(tree.getExpression());
        if (value.kind.equals("call") && (value.word.equals("this") || value.word.equals("super"))) {
            SyntaxNode statement = node("statement", tree).named(value.word);
            return addAll(statement, "argument", ((MethodInvocationTree) tree.getExpression()).getArguments());
        }
        return node("action", tree).add("value", value);
    }

    /** Without the parentheses that belong to the statement. */
    private SyntaxNode test(Tree tree) {
        return convert(tree instanceof ParenthesizedTree ? ((ParenthesizedTree) tree).getExpression() : tree);
    }

    @Override
    public SyntaxNode visitIf(IfTree tree, Void unused) {
        return node("if", tree).add("test", test(tree.getCondition())).add("body", convert(tree.getThenStatement()))
                .add("else", convert(tree.getElseStatement()));
    }

    private SyntaxNode loop(String word, Tree tree, SyntaxNode test, Tree body) {
        if (test != null) {
            // What follows `while (true)` may compile only because the compiler knows that it is true.
            test.isConstant = test.kind.equals("literal");
        }
        return node("loop", tree).named(word).add("test", test).add("body", convert(body));
    }

    @Override
    public SyntaxNode visitWhileLoop(WhileLoopTree tree, Void unused) {
        return loop("while", tree, test(tree.getCondition()), tree.getStatement());
    }

    @Override
    public SyntaxNode visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        return loop("do", tree, test(tree.getCondition()), tree.getStatement());
    }

    @Override
    public SyntaxNode visitForLoop(ForLoopTree tree, Void unused) {
        SyntaxNode node = loop("for", tree, convert(tree.getCondition()), tree.getStatement());
        addStatements(node, "start", withoutStatements(tree.getInitializer()));
        for (SyntaxNode start : node.children) {
            if (start.kind.equals("declarations")) {
                start.end = text.code.indexOf(';', start.end) + 1;
            }
        }
        return addAll(node, "step", withoutStatements(tree.getUpdate()));
    }

    /** javac wraps the expressions in a loop's header in statements. */
    private static List<Tree> withoutStatements(List<? extends StatementTree> parts) {
        List<Tree> bare = new ArrayList<>();
        for (Tree part : parts) {
            bare.add(part instanceof ExpressionStatementTree ? ((ExpressionStatementTree) part).getExpression() : part);
        }
        return bare;
    }

    @Override
    public SyntaxNode visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        return loop("for", tree, null, tree.getStatement()).add("target", convert(tree.getVariable()))
                .add("value", convert(tree.getExpression()));
    }

    @Override
    public SyntaxNode visitBreak(BreakTree tree, Void unused) {
        return node("jump", tree).named("break");
    }

    @Override
    public SyntaxNode visitContinue(ContinueTree tree, Void unused) {
        return node("jump", tree).named("continue");
    }

    @Override
    public SyntaxNode visitReturn(ReturnTree tree, Void unused) {
        TypeMirror result = null;
        for (Tree above : path) {
            if (above instanceof MethodTree || above instanceof LambdaExpressionTree) {
                result = above instanceof MethodTree ? typeOf(((MethodTree) above).getReturnType()) : null;
                break;
            }
        }
        return node("jump", tree).named("return").add("value", valueFor(result, tree.getExpression()));
    }

    @Override
    public SyntaxNode visitThrow(ThrowTree tree, Void unused) {
        return node("jump", tree).named("throw").add("value", convert(tree.getExpression()));
    }

    // Expressions

    @Override
    public SyntaxNode visitIdentifier(IdentifierTree tree, Void unused) {
        return node("name", tree).named(tree.getName());
    }

    @Override
    public SyntaxNode visitMemberSelect(MemberSelectTree tree, Void unused) {
        return tree.getIdentifier().contentEquals("class") ? node("literal", tree)
                : node("field", tree).named(tree.getIdentifier()).add("part", convert(tree.getExpression()));
    }

    @Override
    public SyntaxNode visitLiteral(LiteralTree tree, Void unused) {
        if (tree.getKind() != Tree.Kind.INT_LITERAL && tree.getKind() != Tree.Kind.LONG_LITERAL) {
            return node("literal", tree);
        }
        String value = tree.getValue().toString();
        String written = text.between(text.begin(tree), text.end(tree));
        if (!written.startsWith("-")) {
            return value.startsWith("-") ? node("literal", tree) : node("number", tree).named(value);
        }
        // javac makes the sign part of a decimal number.
        SyntaxNode number = node("number", tree).named(value.replace("-", ""));
        number.begin = number.end - written.substring(1).trim().length();
        number.type = nameOf(trees.getTypeMirror(path));
        // The least value has no positive counterpart, so its digits cannot stand alone.
        boolean isLeast = tree.getValue().equals(Integer.MIN_VALUE) || tree.getValue().equals(Long.MIN_VALUE);
        return isLeast ? node("literal", tree) : node("unary", tree).named("-").add("part", number);
    }

    @Override
    public SyntaxNode visitParenthesized(ParenthesizedTree tree, Void unused) {
        return node("group", tree).add("part", convert(tree.getExpression()));
    }

    @Override
    public SyntaxNode visitUnary(UnaryTree tree, Void unused) {
        SyntaxNode operand = convert(tree.getExpression());
        String operator = text.between(text.begin(tree), operand.begin) + text.between(operand.end, text.end(tree));
        return operator.length() == 2 ? node("assign", tree).named(operator).add("target", operand)
                : node("unary", tree).named(operator).add("part", operand);
    }

    @Override
    public SyntaxNode visitBinary(BinaryTree tree, Void unused) {
        SyntaxNode left = convert(tree.getLeftOperand());
        SyntaxNode right = convert(tree.getRightOperand());
        return node("binary", tree).named(text.between(left.end, right.begin)).add("part", left).add("part", right);
    }

    private SyntaxNode assignment(Tree tree, SyntaxNode target, SyntaxNode value) {
        return node("assign", tree).named(text.between(target.end, value.begin)).add("target", target)
                .add("value", value);
    }

    @Override
    public SyntaxNode visitAssignment(AssignmentTree tree, Void unused) {
        Tree target = tree.getVariable();
        return assignment(tree, convert(target), valueFor(typeOf(target), tree.getExpression()));
    }

    @Override
    public SyntaxNode visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        return assignment(tree, convert(tree.getVariable()), convert(tree.getExpression()));
    }

    @Override
    public SyntaxNode visitConditionalExpression(ConditionalExpressionTree tree, Void unused) {
        TypeMirror type = trees.getTypeMirror(path);
        return node("choice", tree).add("test", convert(tree.getCondition()))
                .add("body", valueFor(type, tree.getTrueExpression()))
                .add("else", valueFor(type, tree.getFalseExpression()));
    }

    @Override
    public SyntaxNode visitArrayAccess(ArrayAccessTree tree, Void unused) {
        return node("index", tree).add("part", convert(tree.getExpression())).add("part", convert(tree.getIndex()));
    }

    @Override
    public SyntaxNode visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        SyntaxNode callee = convert(tree.getMethodSelect());
        return addAll(node("call", tree).named(callee.word).add("callee", callee), "argument", tree.getArguments());
    }

    @Override
    public SyntaxNode visitNewClass(NewClassTree tree, Void unused) {
        Tree type = tree.getIdentifier();
        Tree bare = type instanceof ParameterizedTypeTree ? ((ParameterizedTypeTree) type).getType() : type;
        String name = bare.toString();
        SyntaxNode node = node("call", tree).named(name.substring(name.lastIndexOf('.') + 1));
        node.add("part", convert(tree.getEnclosingExpression()));
        return addAll(node, "argument", tree.getArguments()).add("part", convert(tree.getClassBody()));
    }

    @Override
    public SyntaxNode visitNewArray(NewArrayTree tree, Void unused) {
        if (tree.getInitializers() == null) {
            return addAll(node("expression", tree), "part", tree.getDimensions());
        }
        TypeMirror type = trees.getTypeMirror(path);
        SyntaxNode node = node("list", tree);
        for (Tree item : tree.getInitializers()) {
            node.add("part", valueFor(type instanceof ArrayType ? ((ArrayType) type).getComponentType() : null, item));
        }
        return node;
    }

    @Override
    public SyntaxNode visitTypeCast(TypeCastTree tree, Void unused) {
        return node("expression", tree).named("cast").add("part", convert(tree.getExpression()));
    }
}
