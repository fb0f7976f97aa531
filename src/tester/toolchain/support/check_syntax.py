# Checks the syntax of a source. Then prints how this interpreter was invoked: see
# set_command_from_invocation() in build_steps.h. This script must run under both Python 2 and 3.
# Usage: check_syntax.py COPY NAME, where NAME is what error messages call the source.
import os
import subprocess
import sys
import traceback


def main():
    # type: () -> None
    with open(sys.argv[1], "rb") as copy:
        text = copy.read()
    try:
        compile(text, sys.argv[2], "exec", 0, True)
    except (SyntaxError, ValueError, TypeError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())

    flags = getattr(subprocess, "_args_from_interpreter_flags")()
    environment = ["%s=%s" % entry for entry in os.environ.items()]
    invocation = "\0".join(["started as"] + environment + ["", sys.executable] + flags + [""])
    as_bytes = getattr(os, "fsencode", str)
    getattr(sys.stdout, "buffer", sys.stdout).write(as_bytes(invocation))


main()
