"""Makes the cudalint that this module was installed with an input of the actions."""

_BUILD = """\
package(default_visibility = ["//visibility:public"])

exports_files(["bin/cudalint"])

filegroup(name = "parts", srcs = glob(["lib/cudalint/**"], allow_empty = True))
"""

def _installed_program(ctx):
    # This module lies in share/cudalint/bazel.
    prefix = ctx.path(Label("//:MODULE.bazel")).realpath.dirname.dirname.dirname.dirname
    if not prefix.get_child("bin/cudalint").exists:
        fail("there is no {}/bin/cudalint; use this module where it is installed".format(prefix))
    for part in ["bin/cudalint", "lib/cudalint"]:
        if prefix.get_child(part).exists:
            ctx.symlink(prefix.get_child(part), part)
    ctx.file("BUILD.bazel", _BUILD)

installed_program = repository_rule(implementation = _installed_program, local = True)
