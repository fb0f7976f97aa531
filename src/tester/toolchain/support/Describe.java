package enigmatic;

import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** Prints how this JVM was invoked: see describe_runtime() in build_steps.h. */
final class Describe {
    private Describe() {}

    public static void main(String[] args) throws Exception {
        List<String> description = new ArrayList<>();
        description.add("started as");
        System.getenv().forEach((name, value) -> description.add(name + "=" + value));
        description.add("");
        description.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        description.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());

        PrintStream out = new PrintStream(System.out, false, "UTF-8");
        out.print(String.join("\0", description) + "\0");
        out.flush();
    }
}
