# Runs a source as the main module, in a namespace of its own. The source's folder comes last in
# sys.path, so that a stray random.py there hides no standard module. This script must run under
# both Python 2 and Python 3.
# Usage: launch.py COPY PATH, where PATH is the original source.
import os
import sys


def main():
    # type: () -> None
    copy, path = sys.argv[1:]
    support_folder = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if folder != support_folder]
    sys.path.append(os.path.dirname(path))
    sys.argv[:] = [path]
    sys.dont_write_bytecode = True
    with open(copy, "rb") as source:
        code = compile(source.read(), path, "exec", 0, True)

    module = type(sys)("__main__")
    module.__dict__.update(__file__=path, __builtins__=__builtins__)
    # Python 2 clears a module's globals when the last reference to the module goes, so keep one.
    sys.modules["the launcher"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    exec(code, module.__dict__)


main()
