// From the name of a program to the files that it may mean.

import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { workspace } from "vscode";

export function isExecutable(path: string): boolean {
    try {
        accessSync(path, constants.X_OK);
        return statSync(path).isFile();
    } catch {
        return false;
    }
}

export function firstFolder(): string {
    return workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
}

/** Like the program, it passes over relative entries. */
export function placesOnPath(name: string): string[] {
    return (process.env.PATH ?? "").split(delimiter).filter(isAbsolute).map((folder) => join(folder, name));
}

export function placesForSetting(setting: string): string[] {
    if (!setting.includes("/")) return placesOnPath(setting);
    const path = setting.replace(/^(~|\$\{userHome\})\//, () => `${homedir()}/`).replace(/^\$\{workspaceFolder\}/, ".");
    return [resolve(firstFolder(), path)];
}
