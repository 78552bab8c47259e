// Keeps an untrusted workspace from choosing what runs. VS Code itself hides its settings: see package.json.

import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { workspace } from "vscode";

/** In these an empty or relative entry means the working folder, which is the workspace. */
const searchPaths = ["PATH", "LD_LIBRARY_PATH", "PYTHONPATH"];

function spellingsOf(path: string): string[] {
    return existsSync(path) ? [path, realpathSync.native(path)] : [path];
}

/** The folder above, and where a link leads. */
function stepsFrom(path: string): string[] {
    const above = dirname(path) === path ? [] : [dirname(path)];
    const isLink = existsSync(path) && lstatSync(path).isSymbolicLink();
    return isLink ? [...above, resolve(realpathSync.native(dirname(path)), readlinkSync(path))] : above;
}

/** Each step on the way counts, since a link in the workspace could lead to any program of the machine. */
export function isOffLimits(path: string): boolean {
    if (workspace.isTrusted) return false;
    if (!isAbsolute(path)) return true;
    const folders = (workspace.workspaceFolders ?? []).flatMap((folder) => spellingsOf(folder.uri.fsPath));
    const isInside = (place: string): boolean => folders.some((top) => join(place, "/").startsWith(join(top, "/")));
    return spellingsOf(path).some(isInside) || stepsFrom(path).some(isOffLimits);
}

/** The program loads libraries and `doctor` runs the compiler, so what they search matters too. */
export function programEnvironment(): NodeJS.ProcessEnv {
    const environment = { ...process.env };
    if (workspace.isTrusted) return environment;
    for (const name of searchPaths) {
        const allowed = environment[name]?.split(delimiter).filter((folder) => !isOffLimits(folder));
        environment[name] = allowed?.length ? allowed.join(delimiter) : undefined;
    }
    return environment;
}
