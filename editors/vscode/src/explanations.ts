// `cudalint explain`, as a page beside the code.

import {
    CodeAction,
    type CodeActionContext,
    CodeActionKind,
    type CodeActionProvider,
    commands,
    ProgressLocation,
    type Range,
    type TextDocument,
    type TextDocumentContentProvider,
    Uri,
    ViewColumn,
    window,
    workspace,
} from "vscode";
import { firstFolder } from "./executables";
import { checkOf } from "./findings";
import { failureOf, type Program } from "./program";

export const explanationScheme = "cudalint-check";

export class Explanations implements CodeActionProvider, TextDocumentContentProvider {
    private readonly program: Program;

    constructor(program: Program) {
        this.program = program;
    }

    async show(check?: string): Promise<void> {
        check ??= await this.pick();
        if (!check) return;
        const page = Uri.from({ scheme: explanationScheme, path: `/${check}.md` });
        // The preview would hide why the page could not be had.
        await workspace.openTextDocument(page);
        const column = window.activeTextEditor ? ViewColumn.Beside : ViewColumn.Active;
        await commands.executeCommand("vscode.openWith", page, "vscode.markdown.preview.editor", column);
    }

    provideTextDocumentContent({ path }: Uri): Promise<string> {
        const check = /^\/([a-z][a-z0-9-]*)\.md$/.exec(path)?.[1];
        return check ? this.outputOf(["explain", check]) : Promise.reject(new Error(`${path} names no check`));
    }

    provideCodeActions(_document: TextDocument, _range: Range, { diagnostics }: CodeActionContext): CodeAction[] {
        return [...new Set(diagnostics.flatMap((diagnostic) => checkOf(diagnostic) ?? []))].map((check) => {
            const action = new CodeAction(`Explain ${check}`, CodeActionKind.QuickFix);
            action.command = { title: action.title, command: "cudalint.explain", arguments: [check] };
            return action;
        });
    }

    private async pick(): Promise<string | undefined> {
        const items = (await this.outputOf(["checks"])).trim().split("\n").map((line) => {
            const [label = "", category, , ...summary] = line.split(/ +/);
            return { label, description: category, detail: summary.join(" ") };
        });
        // An explanation that is open takes the focus back a moment after the command palette closes.
        const options = { placeHolder: "The check to explain", matchOnDetail: true, ignoreFocusOut: true };
        return (await window.showQuickPick(items, options))?.label;
    }

    private async outputOf(words: string[]): Promise<string> {
        const outcome = await this.program.run("cudalint", words, firstFolder(), ProgressLocation.Window);
        if (outcome.status !== 0) throw failureOf(outcome);
        return outcome.output;
    }
}
