// code-server, and the browser that shows it.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium } from "playwright-core";
import { given, home, onPath, project, scratch, write } from "./machine.mts";
import { Window } from "./window.mts";

const userData = join(scratch, "user-data");
export const extensionsFolder = join(scratch, "extensions");
const codeServer = [given("CODE_SERVER"), "--user-data-dir", userData, "--extensions-dir", extensionsFolder];

const environment = {
    HOME: home,
    // Two entries lead into a workspace. The machine's own folders are left out, as they may hold a cudalint.
    PATH: ["tools", join(project, "tools"), onPath].join(":"),
    LD_LIBRARY_PATH: `${onPath}:`,
    // No login shell is to change these, and no marketplace is to be asked.
    VSCODE_CLI: "1",
    EXTENSIONS_GALLERY: "{}",
};

const commonSettings = {
    "chat.disableAIFeatures": true,
    "editor.autoClosingBrackets": "never",
    "editor.codeActionsOnSave": { "source.fixAll.cudalint": "explicit" },
    "editor.cursorBlinking": "solid",
    "editor.minimap.enabled": false,
    "editor.quickSuggestions": false,
    "files.autoSave": "off",
    "git.enabled": false,
    "security.workspace.trust.banner": "never",
    "security.workspace.trust.startupPrompt": "never",
    "telemetry.telemetryLevel": "off",
    "workbench.hover.delay": 1_000_000,
    "workbench.reduceMotion": "on",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
};

/** Those for this machine, which unlike the others are watched on the disk. */
export function setUserSettings(settings: Record<string, unknown>): void {
    write(join(userData, "Machine/settings.json"), JSON.stringify(settings));
}

/** Packages the extension first. */
export function installExtension(...bundle: string[]): void {
    const vsix = execFileSync(given("PACKAGE"), [scratch, ...bundle], { encoding: "utf8" }).trim();
    execFileSync(process.execPath, [...codeServer, "--force", "--install-extension", vsix], { env: environment });
}

async function addressOf(output: NodeJS.ReadableStream): Promise<string> {
    for await (const line of createInterface(output)) {
        const address = /listening on (http:\S+)/.exec(line)?.[1];
        if (address) return address;
    }
    throw new Error("code-server ended before it listened");
}

export class Editor {
    private server?: ChildProcess;
    private browser?: Browser;
    private address = "";

    async start(): Promise<void> {
        write(join(userData, "User/settings.json"), JSON.stringify(commonSettings));
        const options = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
        const server = spawn(process.execPath, [...codeServer, ...options, "--disable-proxy"], {
            env: environment,
            stdio: ["ignore", "pipe", "ignore"],
            detached: true,
        });
        this.server = server;
        // It is in a group of its own, which a Ctrl-C would not reach.
        for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void this.stop());
        this.browser = await chromium.launch({
            executablePath: given("CHROMIUM"),
            args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        });
        this.address = await addressOf(server.stdout);
        server.stdout.resume();
    }

    async open(folder: string): Promise<Window> {
        if (!this.browser) throw new Error("the editor has not started");
        const page = await this.browser.newPage({ viewport: { width: 1200, height: 750 } });
        await page.goto(`${this.address}?folder=${encodeURIComponent(folder)}`);
        await page.locator(".explorer-item").first().waitFor({ timeout: 120_000 });
        return new Window(page);
    }

    async stop(): Promise<void> {
        const server = this.server;
        this.server = undefined;
        if (server?.pid && server.exitCode === null) {
            process.kill(-server.pid, "SIGTERM");
            await once(server, "exit");
        }
        await this.browser?.close();
    }
}
