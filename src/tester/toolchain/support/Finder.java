package enigmatic;

import java.io.File;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Given a class path and the name of a source, it lists the classes that a judge might run. Then it
 * tells how this JVM was started: see take_start() in tools.h.
 */
final class Finder {
    private Finder() {}

    private static boolean hasMain(Class<?> type) {
        for (; type != null; type = type.getSuperclass()) {
            for (Method each : type.getDeclaredMethods()) {
                Class<?>[] given = each.getParameterTypes();
                boolean fits = given.length == 0 || Arrays.equals(given, new Object[] {String[].class});
                if (each.getName().equals("main") && fits) return true;
            }
        }
        return false;
    }

    /** Those in the first folder of the class path. Their loader knows nothing of ours. */
    private static List<Class<?>> classesIn(String[] classPath) throws Exception {
        URL[] places = new URL[classPath.length];
        for (int i = 0; i < places.length; i++) places[i] = new File(classPath[i]).toURI().toURL();
        ClassLoader loader = new URLClassLoader(places, Finder.class.getClassLoader().getParent());
        Path root = Paths.get(classPath[0]);
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted().collect(Collectors.toList())) {
                String name = root.relativize(file).toString().replace(File.separatorChar, '.');
                if (!name.endsWith(".class") || !Files.isRegularFile(file)) continue;
                classes.add(Class.forName(name.replaceAll("[.]class$", ""), false, loader));
            }
        }
        return classes;
    }

    /** The public class if that has a main(), else Main if that has, else all that have. */
    private static List<String> mainClasses(String[] classPath, String fileClass) throws Exception {
        List<String> publics = new ArrayList<>();
        List<String> mains = new ArrayList<>();
        List<String> all = new ArrayList<>();
        for (Class<?> type : classesIn(classPath)) {
            boolean isPublic = Modifier.isPublic(type.getModifiers()) && !type.isMemberClass();
            boolean isOfAnotherFile = isPublic && !type.getSimpleName().equals(fileClass);
            if (isOfAnotherFile || !hasMain(type)) continue;
            if (isPublic) publics.add(type.getName());
            if (type.getSimpleName().equals("Main")) mains.add(type.getName());
            all.add(type.getName());
        }
        if (!publics.isEmpty()) return publics;
        return mains.isEmpty() ? all : mains;
    }

    public static void main(String[] given) throws Exception {
        List<String> words = new ArrayList<>();
        words.add("started as");
        for (Map.Entry<String, String> each : System.getenv().entrySet())
            words.add(each.getKey() + "=" + each.getValue());
        words.add("");
        words.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());

        List<String> classes = mainClasses(given[0].split(File.pathSeparator), given[1]);
        PrintStream out = new PrintStream(System.out, false, "UTF-8");
        out.print("\nclasses:" + String.join(" ", classes) + "\n" + String.join("\0", words) + "\0");
        out.flush();
    }
}
