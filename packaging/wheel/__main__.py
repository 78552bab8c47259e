"""Replaces Python with the program that the wheel installed."""

import os
import sys
from pathlib import Path

PROGRAM = "libexec/cudalint/bin/cudalint"
COULD_NOT_RUN = 2


def main() -> None:
    packages = Path(os.path.abspath(__file__)).parent.parent
    # The packages are in PREFIX/lib/pythonX.Y/site-packages or, after `pip install --target`, in the prefix itself.
    for prefix in [packages, *packages.parents][:4]:
        program = prefix / PROGRAM
        if program.is_file():
            os.execv(program, [str(program), *sys.argv[1:]])
    print(f"cudalint: there is no {PROGRAM} in or above {packages}; install again", file=sys.stderr)
    sys.exit(COULD_NOT_RUN)


if __name__ == "__main__":
    main()
