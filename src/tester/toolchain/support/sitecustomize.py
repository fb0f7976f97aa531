# Python imports this module when it starts, and then runs the submission as its own main script.
# The variable ENIGMATIC_SOURCE holds the submission's path. This module must work under both Python 2
# and Python 3.
import os
import sys


class NoModules(object):
    """Stands in for the finder of one folder of sys.path, and finds nothing."""

    def find_spec(self, *_):
        # type: (*object) -> None
        return None

    find_module = find_spec


class UnreadableModules(object):
    """Python skips a folder that it may not list. This finder comes last, and names the real cause."""

    def find_spec(self, name, package_folders, *_):
        # type: (str, list[str] | None, *object) -> None
        stem = name.split(".")[-1]
        for folder in package_folders or sys.path:
            for file in [stem + ".py", os.path.join(stem, "__init__.py")]:
                try:
                    open(os.path.join(folder, file)).close()
                except PermissionError as error:
                    raise ModuleNotFoundError(error)
                except OSError:
                    continue


def exit_before_first_statement(frame, *_):
    # type: (object, *object) -> None
    if getattr(frame, "f_globals").get("__name__") == "__main__":
        os._exit(0)


def import_the_installations_own_sitecustomize():
    # type: () -> None
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    this_module = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        pass
    sys.modules[__name__] = this_module


def main():
    # type: () -> None
    import_the_installations_own_sitecustomize()
    # Python is about to put the source's folder first in sys.path, where a stray random.py would hide
    # a standard module. So that entry is disabled, and another spelling of the folder comes last.
    folder = os.path.dirname(os.path.realpath(os.environ["ENIGMATIC_SOURCE"]))
    getattr(sys, "path_importer_cache")[folder] = NoModules()
    sys.path.append(os.path.join(folder, ""))
    if sys.version_info[0] >= 3:
        getattr(sys, "meta_path").append(UnreadableModules())
    if "ENIGMATIC_CHECK_SYNTAX" in os.environ:
        sys.settrace(exit_before_first_statement)


main()
