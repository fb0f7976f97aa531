// Java 8 and later. We read no Java ourselves: javac says what the file must be called, and the JVM
// says which classes can be run.
#include "toolchain/tools.h"

#include <string.h>

// Given the folder of classes and the name of the source, it prints the classes that a judge might
// run: the public class if that has a main(), else Main if that has, else all that have.
static const char finder_source[] =
    "import java.lang.reflect.*;\n"
    "import java.nio.file.*;\n"
    "import java.util.*;\n"
    "class EnigmaticFinder {\n"
    "    static boolean hasMain(Class<?> type) {\n"
    "        for (; type != null; type = type.getSuperclass())\n"
    "            for (Method each : type.getDeclaredMethods())\n"
    "                if (each.getName().equals(\"main\") && (each.getParameterCount() == 0 ||\n"
    "                        Arrays.equals(each.getParameterTypes(), new Object[] "
    "{String[].class})))\n"
    "                    return true;\n"
    "        return false;\n"
    "    }\n"
    "    public static void main(String[] given) throws Exception {\n"
    "        Path root = Paths.get(given[0]);\n"
    "        List<String> publics = new ArrayList<>(), mains = new ArrayList<>(), all = new "
    "ArrayList<>();\n"
    "        for (Object file : Files.walk(root).filter(Files::isRegularFile).sorted().toArray()) "
    "{\n"
    "            String name = root.relativize((Path) file).toString().replaceAll(\"[.]class$\", "
    "\"\")\n"
    "                .replace(java.io.File.separatorChar, '.');\n"
    "            if (name.equals(\"EnigmaticFinder\")) continue;\n"
    "            Class<?> type = Class.forName(name, false, "
    "EnigmaticFinder.class.getClassLoader());\n"
    "            boolean isPublic = Modifier.isPublic(type.getModifiers()) && "
    "!type.isMemberClass();\n"
    "            if (!hasMain(type) || isPublic && !type.getSimpleName().equals(given[1])) "
    "continue;\n"
    "            if (isPublic) publics.add(name);\n"
    "            if (type.getSimpleName().equals(\"Main\")) mains.add(name);\n"
    "            all.add(name);\n"
    "        }\n"
    "        List<String> best = !publics.isEmpty() ? publics : !mains.isEmpty() ? mains : all;\n"
    "        System.out.write((\"\\nclasses:\" + String.join(\" \", best) + "
    "\"\\n\").getBytes(\"UTF-8\"));\n"
    "        System.out.flush();\n"
    "    }\n"
    "}\n";

static const char *classes_folder(const build *self) {
    return in_folder(self, "classes");
}

// Our classes, and then whatever the user's own flag names.
static const char *class_path(const build *self, const argument_list *tool) {
    size_t flag = MAX(find_argument(tool, "-cp"), find_argument(tool, "-classpath"));
    if (flag == 0 || !tool->words[flag + 1])
        return classes_folder(self);
    return concatenated(classes_folder(self), PATH_LIST_SEPARATOR,
                        absolute_path(tool->words[flag + 1]));
}

static bool compile_as(build *self, const char *class_name) {
    argument_list javac = choose_tool(self, "JAVAC", "javac");
    offer_arguments(&javac, "-encoding", "-encoding", "UTF-8");
    offer_arguments(&javac, "-sourcepath", "-sourcepath", self->home);
    offer_arguments(&javac, "-J-XX:Tiered", "-J-XX:TieredStopAtLevel=1"); // it is over sooner
    offer_arguments(&javac, "-J-XX:+Use", "-J-XX:+UseSerialGC");
    add_arguments(&javac, "-J-Duser.language=en"); // see name_that_javac_wants()
    add_arguments(&javac, "-d", make_subfolder(self, "classes"));
    add_arguments(&javac, copy_source(self, concatenated(class_name, ".java"), ""));
    add_arguments(&javac, write_text(self, "EnigmaticFinder.java", finder_source));
    return run_tool(self, javac);
}

// The user's own name is likely right, unless no class could have it.
static const char *likely_name(const build *self) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_0123456789";
    char *name = concatenated(base_name(self->source));
    *strrchr(name, '.') = '\0';
    bool is_plain = *name && !is_digit(*name) && name[strspn(name, letters)] == '\0';
    return is_plain ? name : "Main";
}

// The rest of the line that follows `mark`, or NULL.
static char *line_after(const char *text, const char *mark) {
    const char *found = strstr(text, mark);
    if (!found)
        return NULL;
    char *line = concatenated(found + strlen(mark));
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

static const char *name_that_javac_wants(const build *self) {
    if (self->start_error || self->trouble)
        return NULL;
    char *file = line_after(self->log->errors, "should be declared in a file named ");
    if (!file || !strchr(file, '.') || base_name(file) != file)
        return NULL;
    *strrchr(file, '.') = '\0';
    return file;
}

// In a run this short, the threads of Java's second compiler cost more CPU time than they save.
static argument_list virtual_machine(build *self) {
    argument_list java = choose_tool(self, "JAVA", "java");
    const char *classes = class_path(self, &java);
    offer_arguments(&java, "-Xss", "-Xss256m");
    offer_arguments(&java, "-Xmx", concatenated("-Xmx", number(self->megabytes).text, "m"));
    offer_arguments(&java, "-XX:+Use", "-XX:+UseSerialGC");
    offer_arguments(&java, "-XX:Tiered", "-XX:TieredStopAtLevel=1");
    offer_arguments(&java, "-DONLINE_JUDGE", "-DONLINE_JUDGE=true");
    add_arguments(&java, "-XX:-UsePerfData", "-cp", classes);
    return java;
}

// With no main() at all, the JVM is left to say so when it is asked to run the file's own class.
static bool choose_main_class(build *self, const char *file_class) {
    self->program = virtual_machine(self);
    argument_list finder = self->program;
    add_arguments(&finder, "EnigmaticFinder", classes_folder(self), file_class);
    if (!run_tool(self, finder))
        return false;
    const char *found = line_after(self->log->output, "\nclasses:");
    if (!found)
        return false;
    if (strchr(found, ' ')) {
        self->trouble = concatenated("several classes have a main(): ", found,
                                     "; make the one to run public, or call it Main");
        return false;
    }
    add_arguments(&self->program, *found ? found : file_class);
    return true;
}

static bool build_java(build *self) {
    set_variable("LC_ALL", "C.UTF-8"); // a class may have any letter in its name
    const char *name = likely_name(self);
    if (!compile_as(self, name)) {
        name = name_that_javac_wants(self);
        if (!name || !compile_as(self, name))
            return false;
    }
    return choose_main_class(self, name);
}

const language java_language = {
    .name = "Java",
    .endings = {".java"},
    .hello = "public class Main {\n"
             "    public static void main(String[] given) { System.out.println(\"ok\"); }\n"
             "}\n",
    .build = build_java,
    .out_of_memory = "java.lang.OutOfMemoryError",
};
