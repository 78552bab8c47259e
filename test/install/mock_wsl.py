#!/usr/bin/env python3
"""Stands in for cmd and wsl.exe, with the one distribution Debian, as far as cudalint.targets uses them."""

import os
import shlex
import sys


def main() -> None:
    # cmd would put in the variable's value. Like Windows, the split knows only double quotes.
    line = shlex.shlex(os.environ[sys.argv[1].strip("%")], posix=True)
    line.quotes, line.commenters, line.whitespace_split = '"', "", True
    words = list(line)
    end = words.index("--exec")
    options = dict(zip(words[0:end:2], words[1:end:2], strict=True))
    if options.get("--distribution", "Debian") != "Debian":
        print("No such distribution.")
        sys.exit(1)
    os.chdir(options["--cd"])
    # Variables of Windows do not reach Linux.
    environment = {"HOME": os.environ["MOCK_WSL_HOME"], "PATH": "/usr/bin:/bin", "WSL_DISTRO_NAME": "Debian"}
    os.execve(words[end + 1], words[end + 1 :], environment)


main()
