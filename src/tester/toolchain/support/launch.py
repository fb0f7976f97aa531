# Runs a source as the main module, in a name space of its own. The source's folder comes last on the
# path, so that a stray random.py there hides no standard module. It is for Python 2 as well as 3.
# Usage: launch.py COPY PATH
import os
import sys


def main():
    # type: () -> None
    copy, path = sys.argv[1:]
    ours = os.path.dirname(__file__)
    sys.path[:] = [each for each in sys.path if each != ours] + [os.path.dirname(path)]
    sys.argv[:] = [path]
    sys.dont_write_bytecode = True
    with open(copy, "rb") as source:
        code = compile(source.read(), path, "exec", 0, True)

    module = type(sys)("__main__")
    module.__dict__.update(__file__=path, __builtins__=__builtins__)
    sys.modules["the launcher"] = sys.modules["__main__"]  # or Python 2 would clear our globals
    sys.modules["__main__"] = module
    exec(code, module.__dict__)


main()
