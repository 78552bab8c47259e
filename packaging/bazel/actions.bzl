"""The actions that lower, analyse and merge."""

def declare(ctx, name):
    return ctx.actions.declare_file("{}.cudalint/{}".format(ctx.label.name, name))

def write_database(ctx, name, commands):
    database = declare(ctx, name)
    entries = ctx.actions.args().set_param_file_format("multiline")
    entries.add_joined(commands, join_with = ",", format_joined = "[%s]", omit_if_empty = False)
    ctx.actions.write(database, entries)
    return database

def _run(ctx, mnemonic, message, database, tree, arguments, outputs, others = depset()):
    """Runs cudalint among copies of `tree`. An argument names one of `outputs` or `others` by way of `_outside`."""
    tree = depset(ctx.files._data, transitive = [tree])
    listed = ctx.actions.args().use_param_file("%s", use_always = True).set_param_file_format("multiline")
    listed.add_all(tree)
    ctx.actions.run(
        executable = "/bin/sh",
        arguments = [ctx.file._script.path, ctx.file._program.path, database.path, listed] + arguments,
        inputs = depset([database, ctx.file._script], transitive = [tree, others]),
        tools = [ctx.file._program] + ctx.files._parts,
        outputs = outputs,
        env = {"PATH": "/usr/bin:/bin"},
        mnemonic = mnemonic,
        progress_message = message,
    )

def _outside(file):
    return ".git/bazel/" + file.path

def lower(ctx, source, commands, tree, options):
    """Returns the unit."""
    name = "units/" + source.short_path.replace("../", "external/")
    unit = declare(ctx, name + ".unit")
    database = write_database(ctx, name + ".json", commands)
    arguments = ["lower", "./" + source.path, "-o", _outside(unit)] + options
    _run(ctx, "CudalintLower", "Lowering " + source.short_path, database, tree, arguments, [unit])
    return unit

def analyse(ctx, number, count, database, tree, units, paths, options):
    """Returns the shard's report."""
    share = "{}/{}".format(number, count)
    report = declare(ctx, "shard-{}.json".format(number))
    given = ctx.actions.args().add_all(units, before_each = "--units", map_each = _outside)
    arguments = paths + [given, "--shard", share, "--format", "json", "-o", _outside(report)] + options
    message = "Analysing part {} of {}".format(share, ctx.label)
    _run(ctx, "CudalintAnalyse", message, database, tree, arguments, [report], units)
    return report

def merge(ctx, database, tree, shards):
    """Returns the reports, and a file that can be built only if they hold nothing that fails."""
    text, sarif, verdict, passed = [declare(ctx, name) for name in ["report.txt", "report.sarif", "verdict", "passed"]]
    arguments = ["merge"] + [_outside(shard) for shard in shards] + ["-o", _outside(text), "--sarif", _outside(sarif)]
    arguments = ["--verdict", verdict.path] + arguments
    message = "Merging the findings of {}".format(ctx.label)
    _run(ctx, "CudalintMerge", message, database, tree, arguments, [text, sarif, verdict], depset(shards))

    # Bazel caches no action that fails, so the one that does has nothing else to do.
    ctx.actions.run_shell(
        command = 'if [ -s "$2" ]; then cat "$1" "$2" >&2; exit 1; fi; cat "$1" >&2; : >"$3"',
        arguments = [text.path, verdict.path, passed.path],
        inputs = [text, verdict],
        outputs = [passed],
        env = {"PATH": "/usr/bin:/bin"},
        mnemonic = "CudalintVerdict",
        progress_message = "Judging the findings of {}".format(ctx.label),
    )
    return [text, sarif], passed
