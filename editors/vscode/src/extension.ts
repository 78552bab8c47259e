// Connects the parts to the editor.

import {
    CancellationError,
    CodeActionKind,
    commands,
    type Disposable,
    type ExtensionContext,
    extensions,
    languages,
    window,
    workspace,
} from "vscode";
import { activeSource } from "./active_file";
import { lintedFiles } from "./client";
import { doctor } from "./doctor";
import { Explanations, explanationScheme } from "./explanations";
import { log, notify, Obstacle, results } from "./messages";
import { Program } from "./program";
import { PythonEnvironments } from "./python_environments";
import { Report } from "./report";
import { runReproducer, writeReproducer } from "./reproducers";
import { Server } from "./server";
import { type CommandTitle, showCommands, StatusItem } from "./status_item";

const settingsOfServer = ["cudalint", "clangd.path", "clangd.enable"];

let serverToStop: Server | undefined;

function command(name: string, action: (argument?: string) => Promise<void> | void): Disposable {
    return commands.registerCommand(`cudalint.${name}`, async (argument: unknown) => {
        try {
            await action(typeof argument === "string" ? argument : undefined);
        } catch (error) {
            if (error instanceof CancellationError) return;
            const { message, buttons } = Obstacle.from(error);
            notify("Error", message, buttons);
        }
    });
}

export function activate(context: ExtensionContext): void {
    const python = new PythonEnvironments();
    const program = new Program(context.extensionPath, python);
    const server = (serverToStop = new Server(program));
    const status = new StatusItem(server);
    const explanations = new Explanations(program);
    const report = new Report(program);
    const { contributes } = context.extension.packageJSON as { contributes: { commands: CommandTitle[] } };
    const menu = contributes.commands.filter((entry) => entry.command !== "cudalint.saveReport");
    const restart = (): void => server.restartSoon();

    context.subscriptions.push(
        log,
        results,
        python,
        status,
        report,
        command("applySafeFixes", (uri) => server.applySafeFixes(uri ?? activeSource().document.uri.toString())),
        command("explain", (check) => explanations.show(check)),
        command("writeReproducer", () => writeReproducer(program)),
        command("runReproducer", () => runReproducer(program)),
        command("showReport", () => report.show()),
        command("saveReport", () => report.save()),
        command("doctor", () => doctor(program)),
        command("showLog", () => log.show()),
        command("showCommands", () => showCommands(menu)),
        command("restart", async () => {
            await server.restart();
            if (server.state.kind === "failed") status.announce(server.state.obstacle);
        }),
        workspace.registerTextDocumentContentProvider(explanationScheme, explanations),
        languages.registerCodeActionsProvider(lintedFiles, explanations, {
            providedCodeActionKinds: [CodeActionKind.QuickFix],
        }),
        server.onDidChange(() => status.update()),
        window.onDidChangeActiveTextEditor(() => status.update()),
        workspace.onDidCloseTextDocument(({ uri }) => server.forget(uri)),
        workspace.onDidChangeConfiguration((change) => {
            if (settingsOfServer.some((name) => change.affectsConfiguration(name))) restart();
        }),
        workspace.onDidGrantWorkspaceTrust(restart),
        workspace.onDidChangeWorkspaceFolders(restart),
        extensions.onDidChange(restart),
        python.onDidChange(restart),
    );
    void server.restart();
}

export async function deactivate(): Promise<void> {
    await serverToStop?.stop();
}
