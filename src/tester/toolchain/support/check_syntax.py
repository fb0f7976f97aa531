# Checks the syntax of a source, and tells how this interpreter was started: see take_start() in
# tools.h. It is for Python 2 as well as 3. Usage: check.py COPY NAME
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
    words = "\0".join(["started as"] + environment + ["", sys.executable] + flags + [""])
    as_bytes = getattr(os, "fsencode", str)
    getattr(sys.stdout, "buffer", sys.stdout).write(as_bytes(words))


main()
