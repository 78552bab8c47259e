// `cudalint reproduce`, for the finding at the cursor.

import { basename } from "node:path";
import { type Diagnostic, type TextEditor, ViewColumn, window, workspace } from "vscode";
import { activeSource, folderOf, saveSources } from "./active_file";
import { checkOf, findingsIn } from "./findings";
import { lastLineOf, notify, Obstacle, showResult, trustButton } from "./messages";
import { failureOf, type Outcome, type Program, usersArguments } from "./program";

async function chooseFinding({ document, selection }: TextEditor): Promise<Diagnostic | undefined> {
    const all = findingsIn(document.uri);
    if (all.length === 0) throw new Obstacle(`${basename(document.fileName)} has no finding to reproduce.`);
    const onLine = all.filter(({ range }) => range.start.line === selection.active.line);
    if (onLine.length === 1) return onLine[0];
    const items = (onLine.length > 0 ? onLine : all).map((finding) => ({
        label: `Line ${finding.range.start.line + 1}: ${finding.message.split("\n", 1).join()}`,
        description: checkOf(finding),
        finding,
    }));
    return (await window.showQuickPick(items, { placeHolder: "The finding to reproduce" }))?.finding;
}

async function reproduce(program: Program, title: string, options: string[]): Promise<Outcome | undefined> {
    const editor = activeSource();
    await saveSources();
    const start = (await chooseFinding(editor))?.range.start;
    if (!start) return undefined;
    // The program's columns are bytes.
    const column = Buffer.byteLength(editor.document.lineAt(start.line).text.slice(0, start.character)) + 1;
    const place = `${editor.document.fileName}:${start.line + 1}:${column}`;
    const outcome = await program.run(title, ["reproduce", place, ...options, ...usersArguments()], folderOf(editor));
    if (!outcome.output) throw failureOf(outcome);
    return outcome;
}

export async function writeReproducer(program: Program): Promise<void> {
    const outcome = await reproduce(program, "Writing a reproducer", []);
    if (!outcome) return;
    const document = await workspace.openTextDocument({ language: "cuda-cpp", content: outcome.output });
    await window.showTextDocument(document, ViewColumn.Beside);
}

export async function runReproducer(program: Program): Promise<void> {
    if (!workspace.isTrusted)
        throw new Obstacle("A reproducer runs the workspace's code, and this workspace is not trusted.", trustButton);
    const outcome = await reproduce(program, "Building and running a reproducer", ["--run"]);
    if (!outcome) return;
    showResult(outcome.output + outcome.errors);
    notify(outcome.status === 0 ? "Information" : "Warning", lastLineOf(outcome.output));
}
