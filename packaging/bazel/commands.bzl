"""A target's sources, headers and compile commands."""

load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")

_SOURCE_EXTENSIONS = ["cu", "c", "cc", "cpp", "cxx"]

def files_of(ctx, attributes):
    return [file for name in attributes for file in getattr(ctx.rule.files, name, [])]

def targets_of(ctx, attributes):
    values = [getattr(ctx.rule.attr, name, None) for name in attributes]
    return [target for value in values if type(value) == "list" for target in value if type(target) == "Target"]

def is_source(file):
    return file.extension in _SOURCE_EXTENSIONS

def is_cuda(ctx, file):
    """rules_cuda gives all of a target's sources to nvcc."""
    return file.extension in ["cu", "cuh"] or (ctx.rule.kind in ["cuda_library", "cuda_objects"] and is_source(file))

def contexts_of(target, ctx):
    """The target's own context lacks what it does not pass on."""
    targets = [target] + targets_of(ctx, ["implementation_deps"])
    return [each[CcInfo].compilation_context for each in targets if CcInfo in each]

def _strings(ctx, attributes):
    return [word for name in attributes for word in getattr(ctx.rule.attr, name, [])]

def _expanded(ctx, word):
    for name, value in ctx.var.items():
        word = word.replace("$({})".format(name), value)
    return word.replace("$$", "$")

def _words(ctx, attributes):
    """A word with a variable that only the rule knows is left out."""
    expanded = [_expanded(ctx, text) for text in _strings(ctx, attributes)]
    return [word for text in expanded if "$(" not in text for word in ctx.tokenize(text)]

def _include_option(folder, option):
    """Nothing is reported in a library, and Bazel also calls the workspace's own `includes` system folders."""
    parts = folder.split("/")
    is_library = parts[0] == "external" or (parts[0] == "bazel-out" and parts[3:4] == ["external"])
    return ["-isystem" if is_library else option, folder]

def flags_of(target, ctx, passed_on):
    """The flags that a target's sources share. `passed_on` are the macros of its dependencies' device code."""
    flags = []
    macros = list(passed_on)
    contexts = contexts_of(target, ctx)
    for context in contexts:
        for folder in context.quote_includes.to_list():
            flags += _include_option(folder, "-iquote")
        external = getattr(context, "external_includes", depset())
        for folder in context.includes.to_list() + context.system_includes.to_list() + external.to_list():
            flags += _include_option(folder, "-I")
        macros += context.defines.to_list()
    if contexts:
        macros += contexts[0].local_defines.to_list()
    macros += _words(ctx, ["local_defines"])
    flags += ["-D" + macro for macro in depset(macros).to_list()]
    if getattr(ctx.rule.attr, "rdc", False):
        flags.append("-rdc=true")
    return flags

def device_macros_of(ctx):
    """CcInfo has only the `host_defines` of rules_cuda."""
    return _words(ctx, ["defines"]) if hasattr(ctx.rule.attr, "host_defines") else []

def command_of(ctx, source, flags):
    """An entry of compile_commands.json, with no path of this machine."""
    cpp = ctx.fragments.cpp
    if hasattr(ctx.rule.attr, "host_copts"):
        options = _words(ctx, ["host_copts", "copts"])
    elif source.extension == "c":
        options = cpp.copts + cpp.conlyopts + _words(ctx, ["copts", "conlyopts"])
    else:
        options = cpp.copts + cpp.cxxopts + _words(ctx, ["copts", "cxxopts"])
    compiler = ["nvcc", "-x", "cu"] if is_cuda(ctx, source) else ["cc" if source.extension == "c" else "c++"]
    arguments = compiler + flags + options + ["-c", source.path]
    return json.encode({"directory": ".", "file": source.path, "arguments": arguments})
