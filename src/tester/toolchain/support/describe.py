# Prints how this interpreter was invoked, and where it is installed: see describe_runtime() in
# build_steps.h. This script must run under both Python 2 and Python 3.
import os
import site
import subprocess
import sys


def main():
    # type: () -> None
    # A submission runs in another folder, and finds sitecustomize.py beside this script.
    user_folders = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    folders = [os.path.dirname(__file__)] + [os.path.abspath(folder) for folder in user_folders]
    os.environ["PYTHONPATH"] = os.pathsep.join(folders)
    environment = ["%s=%s" % entry for entry in os.environ.items()]

    flags_that_skip_sitecustomize = ["-E", "-I", "-S"]
    flags = getattr(subprocess, "_args_from_interpreter_flags")()
    command = [sys.executable] + [flag for flag in flags if flag not in flags_that_skip_sitecustomize]

    # A virtual environment may share its folder with the user's own files, so only its packages count.
    base = getattr(sys, "base_prefix", sys.prefix)
    paths = [os.path.join(base, name) for name in ["bin", "lib", "lib64", "lib-python", "lib_pypy"]]
    paths += [sys.executable, os.path.join(sys.prefix, "pyvenv.cfg")]
    paths += site.getsitepackages() + [site.getusersitepackages()]

    description = "\0".join(["started as"] + environment + [""] + command + [""] + paths + [""])
    as_bytes = getattr(os, "fsencode", str)
    getattr(sys.stdout, "buffer", sys.stdout).write(as_bytes(description))


main()
