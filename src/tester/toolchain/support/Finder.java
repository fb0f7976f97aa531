package enigmatic;

import java.io.File;
import java.io.PrintStream;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints the classes of a submission that a judge might run.
 *
 * <p>Usage: java enigmatic.Finder CLASS_PATH FILE_CLASS, where FILE_CLASS.java is the compiled source.
 */
final class Finder {
    private Finder() {}

    private static boolean hasMain(Class<?> type) {
        for (; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                Class<?>[] parameters = method.getParameterTypes();
                boolean takesStrings = Arrays.equals(parameters, new Object[] {String[].class});
                boolean canBeLaunched = parameters.length == 0 || takesStrings;
                if (method.getName().equals("main") && canBeLaunched) return true;
            }
        }
        return false;
    }

    /**
     * Loads the classes in the first folder of the class path. Their class loader cannot see Finder, so
     * a submission may have a class of the same name.
     */
    private static List<Class<?>> classesIn(String[] classPath) throws Exception {
        URL[] urls = new URL[classPath.length];
        for (int i = 0; i < urls.length; i++) urls[i] = new File(classPath[i]).toURI().toURL();
        ClassLoader loader = new URLClassLoader(urls, Finder.class.getClassLoader().getParent());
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

    /** Of the classes that have a main(): the public class, or else Main, or else all of them. */
    private static List<String> mainClasses(String[] classPath, String fileClass) throws Exception {
        List<String> publicClasses = new ArrayList<>();
        List<String> namedMain = new ArrayList<>();
        List<String> candidates = new ArrayList<>();
        for (Class<?> type : classesIn(classPath)) {
            boolean isPublic = Modifier.isPublic(type.getModifiers()) && !type.isMemberClass();
            boolean isFromAnotherFile = isPublic && !type.getSimpleName().equals(fileClass);
            if (isFromAnotherFile || !hasMain(type)) continue;
            if (isPublic) publicClasses.add(type.getName());
            if (type.getSimpleName().equals("Main")) namedMain.add(type.getName());
            candidates.add(type.getName());
        }
        if (!publicClasses.isEmpty()) return publicClasses;
        return namedMain.isEmpty() ? candidates : namedMain;
    }

    public static void main(String[] args) throws Exception {
        List<String> classes = mainClasses(args[0].split(File.pathSeparator), args[1]);
        PrintStream out = new PrintStream(System.out, false, "UTF-8");
        out.print("\nclasses:" + String.join(" ", classes) + "\n");
        out.flush();
    }
}
