// The clangd extension may run cudalint itself. A second server would then double each finding.

import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { commands, extensions, workspace } from "vscode";
import { serversFixCommand } from "./client";
import { isExecutable, placesForSetting } from "./executables";
import { Obstacle } from "./messages";

export function clangdExtensionRunsCudalint(): boolean {
    const settings = workspace.getConfiguration("clangd");
    const path = settings.get<unknown>("path");
    if (!extensions.getExtension("llvm-vs-code-extensions.vscode-clangd")) return false;
    if (settings.get<unknown>("enable") === false || typeof path !== "string") return false;
    const program = placesForSetting(path).find(isExecutable);
    // `cudalint-clangd` is a link to `cudalint` or a launcher, and `clangd` may be a link to either.
    return program !== undefined && [program, realpathSync(program)].some((name) => /^cudalint\b/.test(basename(name)));
}

export async function applySafeFixesInClangd(uri: string): Promise<void> {
    if (!(await commands.getCommands()).includes(serversFixCommand))
        throw new Obstacle("The clangd extension has not started cudalint-clangd.", {
            "Restart clangd": ["clangd.restart"],
        });
    await commands.executeCommand(serversFixCommand, uri);
}
