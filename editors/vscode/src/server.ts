// Starts, watches and stops `cudalint server`.

import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { createInterface } from "node:readline";
import { EventEmitter, type Uri, workspace } from "vscode";
import { ExecuteCommandRequest } from "vscode-languageclient/node";
import { applySafeFixesInClangd, clangdExtensionRunsCudalint } from "./clangd_extension";
import { Client, type Coverage, coverageNotification, serversFixCommand } from "./client";
import { firstFolder } from "./executables";
import { type Buttons, log, Obstacle, restartButton } from "./messages";
import { type Program, start, usersArguments } from "./program";

export type State =
    | { kind: "off" | "starting" | "in-clangd" }
    | { kind: "running"; path: string }
    | { kind: "failed"; obstacle: Obstacle };

interface Run {
    child: ChildProcessWithoutNullStreams;
    client: Client;
}

const crashButtons: Buttons = { ...restartButton, "Show the Log": ["cudalint.showLog"] };

export class Server {
    state: State = { kind: "off" };
    private readonly coverage = new Map<string, Coverage>();
    private readonly changes = new EventEmitter<void>();
    /** The state or a file's coverage. */
    readonly onDidChange = this.changes.event;
    private readonly program: Program;
    private run?: Run;
    private dueRestart?: NodeJS.Timeout;
    private lastRestart = Promise.resolve();

    constructor(program: Program) {
        this.program = program;
    }

    /** Reasons come in bursts: trusting a workspace also changes its settings and extensions. */
    restartSoon(): void {
        clearTimeout(this.dueRestart);
        this.dueRestart = setTimeout(() => void this.restart(), 300);
    }

    /** Restarts take turns, so that there are never two servers. */
    restart(): Promise<void> {
        clearTimeout(this.dueRestart);
        this.lastRestart = this.lastRestart
            .then(() => this.stop())
            .then(() => this.start())
            .catch((error: unknown) => this.fail(Obstacle.from(error)));
        return this.lastRestart;
    }

    async stop(): Promise<void> {
        const run = this.run;
        this.run = undefined;
        // The client logs why it could not say goodbye.
        if (run?.client.isRunning()) await run.client.dispose().catch(() => undefined);
        run?.child.kill();
    }

    coverageOf(file: Uri): Coverage | undefined {
        return this.coverage.get(file.toString());
    }

    forget(file: Uri): void {
        this.coverage.delete(file.toString());
    }

    async applySafeFixes(uri: string): Promise<void> {
        if (this.state.kind === "failed") throw this.state.obstacle;
        if (this.state.kind === "in-clangd") return applySafeFixesInClangd(uri);
        if (!this.run) throw new Obstacle("cudalint is not running. See the setting cudalint.enable.");
        await this.run.client.sendRequest(ExecuteCommandRequest.type, { command: serversFixCommand, arguments: [uri] });
    }

    private async start(): Promise<void> {
        const isEnabled = workspace.getConfiguration("cudalint").get<unknown>("enable") !== false;
        this.enter({ kind: !isEnabled ? "off" : clangdExtensionRunsCudalint() ? "in-clangd" : "starting" });
        if (this.state.kind !== "starting") return;
        const path = await this.program.find();
        const child = await start(path, ["server", ...usersArguments()], firstFolder());
        const run = (this.run = { child, client: new Client(child) });
        this.watchProcess(run, path);
        run.client.onNotification(coverageNotification, (coverage) => {
            this.coverage.set(run.client.protocol2CodeConverter.asUri(coverage.uri).toString(), coverage);
            this.changes.fire();
        });
        // Not awaited, so that a program that never answers cannot hold up the next restart.
        run.client.start().then(
            () => {
                if (this.run === run) this.enter({ kind: "running", path });
            },
            () => child.kill(),
        );
    }

    private watchProcess(run: Run, path: string): void {
        let lastWords = "";
        createInterface(run.child.stderr).on("line", (line) => {
            log.warn(line);
            lastWords = line || lastWords;
        });
        // A crashed server's workers may keep its pipes open, so their end is awaited only briefly.
        run.child.on("exit", () => {
            setTimeout(() => [run.child.stdout, run.child.stderr].map((pipe) => pipe.destroy()), 500).unref();
        });
        run.child.on("close", (status, signal) => {
            if (this.run !== run) return;
            this.run = undefined;
            const ending = signal ? `was ended by ${signal}` : `ended with status ${String(status)}`;
            this.fail(new Obstacle(`The server ${path} ${ending}. ${lastWords}`.trim(), crashButtons));
        });
    }

    private fail(obstacle: Obstacle): void {
        log.error(obstacle.message);
        this.enter({ kind: "failed", obstacle });
    }

    private enter(state: State): void {
        this.state = state;
        if (state.kind !== "running") this.coverage.clear();
        this.changes.fire();
    }
}
