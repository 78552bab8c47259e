"""An aspect that lints a target together with what it depends on. See docs/distributed.md."""

load(":actions.bzl", "analyse", "lower", "merge", "write_database")
load(
    ":commands.bzl",
    "command_of",
    "contexts_of",
    "device_macros_of",
    "files_of",
    "flags_of",
    "is_cuda",
    "is_source",
    "targets_of",
)

_DEPENDENCIES = ["deps", "implementation_deps"]

_ProjectInfo = provider(
    doc = "What a target and its dependencies give to a run, each as a depset.",
    fields = {
        "commands": "An entry of compile_commands.json for each source",
        "cuda": "The CUDA sources and headers",
        "macros": "The `defines` of rules_cuda",
        "sources": "The translation units",
        "tree": "All that the sources may read, and themselves",
        "units": "The lowered sources",
    },
)

def _own_files(target, ctx):
    """Another repository's files are a library's, and `srcs` of other rules are not compiled as they are."""
    is_code = ctx.rule.kind == "filegroup" or contexts_of(target, ctx)
    if not is_code or target.label.workspace_name or "no-cudalint" in ctx.rule.attr.tags:
        return []
    return [file for file in files_of(ctx, ["srcs", "hdrs", "textual_hdrs"]) if not file.owner.workspace_name]

def _project_of(target, ctx, options):
    below = [each[_ProjectInfo] for each in targets_of(ctx, _DEPENDENCIES) if _ProjectInfo in each]

    def gathered(field, own):
        return depset(own, transitive = [getattr(project, field) for project in below])

    files = _own_files(target, ctx)
    sources = [file for file in files_of(ctx, ["srcs"]) if is_source(file) and file in files]
    macros = gathered("macros", device_macros_of(ctx))
    flags = flags_of(target, ctx, macros.to_list()) if sources else []
    own_commands = {source: command_of(ctx, source, flags) for source in sources}
    commands = gathered("commands", own_commands.values())
    headers = depset(
        [file for file in files if file not in own_commands],
        transitive = [context.headers for context in contexts_of(target, ctx)],
    )
    tree = depset(transitive = [headers, gathered("tree", sources)])

    units = []
    for source, command in own_commands.items() if "--single-file" not in options else []:
        if is_cuda(ctx, source):
            units.append(lower(ctx, source, [command], depset([source], transitive = [headers]), options))
        else:
            # C and C++ are parsed only if they lead to CUDA, which the other sources tell.
            units.append(lower(ctx, source, commands, tree, options))
    return _ProjectInfo(
        commands = commands,
        cuda = gathered("cuda", [file for file in files if is_cuda(ctx, file)]),
        macros = macros,
        sources = gathered("sources", sources),
        tree = tree,
        units = gathered("units", units),
    )

def _generated_path(file):
    return None if file.is_source else "./" + file.path

def _lint(target, ctx, shards, options):
    project = _project_of(target, ctx, options)
    if not project.cuda:
        return [project]
    database = write_database(ctx, "compile_commands.json", project.commands)

    # The search of a folder passes over bazel-out.
    paths = [".", ctx.actions.args().add_all(project.cuda, map_each = _generated_path)]
    count = max(1, min(shards, len(project.sources.to_list())))
    parts = [analyse(ctx, i + 1, count, database, project.tree, project.units, paths, options) for i in range(count)]
    reports, passed = merge(ctx, database, project.tree, parts)
    return [project, OutputGroupInfo(cudalint = reports + [passed], cudalint_report = reports)]

def cudalint_aspect(args = [], data = [], shards = 4):
    """Makes the aspect.

    Args:
      args: Options for checks and flags. With no --cuda-path, the built-in CUDA declarations are used.
      data: The labels of further files that cudalint reads: configurations and baselines.
      shards: The most analysis actions for one target.

    Returns:
      An aspect with the output groups `cudalint` and `cudalint_report`.
    """
    if shards < 1:
        fail("shards must be 1 or more")
    names_toolkit = any([word.startswith("--cuda-path") for word in args])
    options = ([] if names_toolkit else ["--no-toolkit"]) + args

    def implementation(target, ctx):
        return _lint(target, ctx, shards, options)

    return aspect(
        implementation = implementation,
        attr_aspects = _DEPENDENCIES,
        fragments = ["cpp"],
        attrs = {
            "_data": attr.label_list(default = data, allow_files = True),
            "_parts": attr.label(default = Label("@cudalint_program//:parts")),
            "_program": attr.label(default = Label("@cudalint_program//:bin/cudalint"), allow_single_file = True),
            "_script": attr.label(default = Label(":in_private_tree.sh"), allow_single_file = True),
        },
    )

cudalint = cudalint_aspect()
