// The HTML report, in a tab of the editor.

import { basename, join } from "node:path";
import { type Disposable, Uri, ViewColumn, type WebviewPanel, window, workspace } from "vscode";
import { activeFolder, saveSources } from "./active_file";
import { Obstacle } from "./messages";
import { failureOf, type Program, usersArguments } from "./program";

/** A webview adds styles of its own, and swallows clicks on links to fragments, by which the page changes its view. */
const webviewRepairs = `<script>
    document.getElementById("_defaultStyles")?.remove();
    addEventListener("click", (event) => {
        if (event.target.closest("a[href^='#']")) event.stopPropagation();
    }, true);
</script>`;

export class Report implements Disposable {
    private readonly program: Program;
    private shown?: { panel: WebviewPanel; folder: string; html: string };

    constructor(program: Program) {
        this.program = program;
    }

    async show(): Promise<void> {
        const folder = await activeFolder();
        if (!folder) return;
        await saveSources();
        const name = basename(folder);
        const outcome = await this.program.run(`Linting ${name}`, ["--format=html", ...usersArguments()], folder);
        // Whatever the status, since the report itself says which files failed.
        const html = outcome.output;
        if (!html.startsWith("<!doctype html>")) throw failureOf(outcome);
        this.shown?.panel.dispose();
        const panel = window.createWebviewPanel("cudalint.report", `cudalint: ${name}`, ViewColumn.Active, {
            enableScripts: true,
            enableForms: false,
            localResourceRoots: [],
            retainContextWhenHidden: true,
        });
        panel.onDidDispose(() => (this.shown = undefined));
        // Ahead of the page's own policy, which then bars every other script.
        panel.webview.html = html.replace("<head>", `<head>${webviewRepairs}`);
        this.shown = { panel, folder, html };
    }

    async save(): Promise<void> {
        if (!this.shown) throw new Obstacle("Show the report first.");
        const { folder, html } = this.shown;
        const file = await window.showSaveDialog({ defaultUri: Uri.file(join(folder, "cudalint-report.html")) });
        if (file) await workspace.fs.writeFile(file, Buffer.from(html));
    }

    dispose(): void {
        this.shown?.panel.dispose();
    }
}
