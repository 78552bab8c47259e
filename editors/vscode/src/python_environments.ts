// The folders into which pip may have put the program.

import type { PythonExtension } from "@vscode/python-extension";
import { dirname, isAbsolute, join } from "node:path";
import { type Disposable, EventEmitter, extensions, workspace } from "vscode";
import { log, Obstacle } from "./messages";

export class PythonEnvironments implements Disposable {
    private readonly changes = new EventEmitter<unknown>();
    readonly onDidChange = this.changes.event;
    private subscription?: Disposable;

    async programFolders(): Promise<string[]> {
        const inWorkspace = (workspace.workspaceFolders ?? []).flatMap(({ uri }) =>
            [".venv", "venv"].map((name) => join(uri.fsPath, name)),
        );
        const roots = [await this.selected(), process.env.VIRTUAL_ENV, ...inWorkspace, process.env.CONDA_PREFIX];
        return roots.flatMap((root) => (root && isAbsolute(root) ? [join(root, "bin")] : []));
    }

    dispose(): void {
        this.subscription?.dispose();
        this.changes.dispose();
    }

    /** The one chosen in Microsoft's Python extension. The workspace's settings have a say in that. */
    private async selected(): Promise<string | undefined> {
        const python = extensions.getExtension<PythonExtension>("ms-python.python");
        if (!python || !workspace.isTrusted) return undefined;
        try {
            const { environments } = await python.activate();
            this.subscription ??= environments.onDidChangeActiveEnvironmentPath((event) => this.changes.fire(event));
            const { path } = environments.getActiveEnvironmentPath(workspace.workspaceFolders?.[0]);
            // It names the interpreter, or the environment if that has none.
            return dirname(path).endsWith("/bin") ? dirname(dirname(path)) : path;
        } catch (error) {
            log.warn(`The Python extension named no environment: ${Obstacle.from(error).message}`);
            return undefined;
        }
    }
}
