// What a command works on.

import { dirname } from "node:path";
import { languages, type TextEditor, window, workspace } from "vscode";
import { lintedFiles } from "./client";
import { Obstacle } from "./messages";

/** After a command the focus may be in its output, so any visible source will do. */
function visibleSource(): TextEditor | undefined {
    return [window.activeTextEditor, ...window.visibleTextEditors].find(
        (editor) => editor && languages.match(lintedFiles, editor.document) > 0,
    );
}

export function activeSource(): TextEditor {
    const editor = visibleSource();
    if (!editor) throw new Obstacle("Open a CUDA file first.");
    return editor;
}

export function folderOf({ document: { uri } }: TextEditor): string {
    return workspace.getWorkspaceFolder(uri)?.uri.fsPath ?? dirname(uri.fsPath);
}

/** Undefined if the user was asked, and chose none. */
export async function activeFolder(): Promise<string | undefined> {
    const editor = visibleSource();
    const folders = workspace.workspaceFolders ?? [];
    if (folders.length === 0) return folderOf(activeSource());
    const folder = folders.length === 1 ? folders[0] : editor && workspace.getWorkspaceFolder(editor.document.uri);
    return (folder ?? (await window.showWorkspaceFolderPick()))?.uri.fsPath;
}

/** The commands read the disk, unlike the server. */
export async function saveSources(): Promise<void> {
    for (const document of workspace.textDocuments)
        if (document.isDirty && languages.match(lintedFiles, document) > 0 && !(await document.save()))
            throw new Obstacle(`${document.fileName} could not be saved, and this command reads it from the disk.`);
}
