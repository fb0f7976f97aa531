// JavaScript, with Node.
#include "toolchain/tools.h"

#include <strings.h>

// It gives Node the functions of V8's own shell, which Codeforces offers. And where the copy finds
// no module, it looks from the original.
static const char prelude[] =
    "let lines = null, linesRead = 0;\n"
    "global.readline = () => {\n"
    "    lines = lines || require('fs').readFileSync(0, 'utf8').replace(/\\n$/, '').split('\\n');\n"
    "    return lines[linesRead++];\n"
    "};\n"
    "global.write = (...parts) => void process.stdout.write(parts.map(String).join(' '));\n"
    "global.print = (...parts) => void process.stdout.write(parts.map(String).join(' ') + '\\n');\n"
    "const Module = require('module'), usual = Module.prototype.require;\n"
    "const paths = [process.env.ENIGMATIC_SOURCE_FOLDER];\n"
    "Module.prototype.require = function (name) {\n"
    "    return usual.call(this, this === process.mainModule ? require.resolve(name, { paths }) : "
    "name);\n"
    "};\n";

static bool build_javascript(build *self) {
    // In a copy, no package.json changes what .js means. A module's imports need the original.
    bool is_module = strcasecmp(strrchr(self->source, '.'), ".mjs") == 0;
    const char *script = self->path;
    if (!is_module)
        script = copy_source(self, concatenated("your-", base_name(self->source)), "");
    set_variable("ENIGMATIC_SOURCE_FOLDER", self->home);

    argument_list node = choose_tool(self, "NODE", "node");
    self->program = node;
#ifndef _WIN32 // where Node's real stack is fixed, and a larger figure would only make it crash
    offer_arguments(&self->program, "--stack", "--stack-size=250000");
#endif
    add_arguments(&self->program, "--require", write_text(self, "prelude.cjs", prelude), script);

    argument_list check = node;
    add_arguments(&check, "--check", script);
    return run_tool(self, check);
}

const language javascript_language = {
    .name = "JavaScript",
    .endings = {".js", ".mjs", ".cjs"},
    .hello = "console.log('ok');\n",
    .build = build_javascript,
};
