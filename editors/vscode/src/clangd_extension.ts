// Tells whether the clangd extension already runs cudalint, in which case a second server would double each finding.

import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { extensions, workspace } from "vscode";
import { isExecutable, placesForSetting } from "./executables";

export function clangdExtensionRunsCudalint(): boolean {
    const settings = workspace.getConfiguration("clangd");
    const path = settings.get<unknown>("path");
    if (!extensions.getExtension("llvm-vs-code-extensions.vscode-clangd")) return false;
    if (settings.get<unknown>("enable") === false || typeof path !== "string") return false;
    const program = placesForSetting(path).find(isExecutable);
    // `cudalint-clangd` is a link to `cudalint` or a launcher, and `clangd` may be a link to either.
    return program !== undefined && [program, realpathSync(program)].some((name) => /^cudalint\b/.test(basename(name)));
}
