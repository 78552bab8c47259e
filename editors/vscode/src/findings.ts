// cudalint's findings among the editor's diagnostics, whether this extension or clangd's put them there.

import { type Diagnostic, languages, type Uri } from "vscode";

export function checkOf({ source, code }: Diagnostic): string | undefined {
    return source === "cudalint" && typeof code === "string" ? code : undefined;
}

export function findingsIn(file: Uri): Diagnostic[] {
    return languages.getDiagnostics(file).filter(checkOf);
}
