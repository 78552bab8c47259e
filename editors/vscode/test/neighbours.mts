// Small extensions under the names of clangd's and Microsoft's for Python, which no package registry offers.

import { join } from "node:path";
import { extensionsFolder } from "./editor.mts";
import { scratch, write } from "./machine.mts";

export const selectedEnvironment = join(scratch, "selected environment");

function add(publisher: string, name: string, contributes: object, activation: string): void {
    const folder = join(extensionsFolder, `${publisher}.${name}-1.0.0`);
    const manifest = { publisher, name, version: "1.0.0", engines: { vscode: "^1.91.0" }, main: "main.js" };
    write(join(folder, "package.json"), JSON.stringify({ ...manifest, activationEvents: [], contributes }));
    write(join(folder, "main.js"), `const vscode = require("vscode");\nexports.activate = () => {${activation}};`);
}

export function addNeighbours(): void {
    const properties = { "clangd.path": { type: "string", default: "clangd" } };
    add("llvm-vs-code-extensions", "vscode-clangd", { configuration: { properties } }, "");
    add(
        "ms-python",
        "python",
        { commands: [{ command: "python.select", title: "Select the Interpreter" }] },
        `const changes = new vscode.EventEmitter();
        let path = "python";
        vscode.commands.registerCommand("python.select", () => {
            path = ${JSON.stringify(join(selectedEnvironment, "bin/python"))};
            changes.fire({ path });
        });
        const getActiveEnvironmentPath = () => ({ path });
        return { environments: { getActiveEnvironmentPath, onDidChangeActiveEnvironmentPath: changes.event } };`,
    );
    add(
        "test",
        "platform",
        { commands: [{ command: "platform.mac", title: "Pass for macOS" }] },
        `const passForMac = () => Object.defineProperty(process, "platform", { value: "darwin" });
        vscode.commands.registerCommand("platform.mac", passForMac);`,
    );
}
