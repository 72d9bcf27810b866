package sharklab.parse;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Arguments: SOURCE CODE OUTPUT CLASS_PATH JAVAC_FLAG.... CODE is the source with its comments blanked. */
public final class JavaParser {
    private JavaParser() {}

    public static void main(String[] arguments) throws IOException {
        JavacTask task = taskFor(arguments[0], arguments[3], Arrays.asList(arguments).subList(4, arguments.length));
        CompilationUnitTree unit = task.parse().iterator().next();
        Trees trees = Trees.instance(task);
        WrittenText text = new WrittenText(unit, trees.getSourcePositions(),
                unit.getSourceFile().getCharContent(true).toString(), Files.readAllBytes(Paths.get(arguments[1])));
        task.analyze();
        Files.write(Paths.get(arguments[2]), new Converter(trees, text).nodesOf(unit).getBytes(StandardCharsets.UTF_8));
    }

    private static JavacTask taskFor(String source, String classPath, List<String> flags) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        // Names that do not resolve must not stop the attribution of the rest. Java 8 has its own spelling.
        List<String> options = new ArrayList<>(Arrays.asList("-proc:none", "-XDallowStringFolding=false",
                "-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW", "-cp", classPath));
        options.addAll(flags);
        try {
            return (JavacTask) compiler.getTask(
                    null, files, new DiagnosticCollector<>(), options, null, files.getJavaFileObjects(source));
        } catch (IllegalArgumentException refusal) {
            if (flags.isEmpty()) {
                throw refusal;
            }
            // Only the command takes -J options and the names of further files.
            return taskFor(source, classPath, new ArrayList<>());
        }
    }
}
