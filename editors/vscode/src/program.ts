// Finds the program, and runs it.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CancellationError, ProgressLocation, window, workspace } from "vscode";
import { isExecutable, placesForSetting, placesOnPath } from "./executables";
import { log, Obstacle, restartButton, settingsButton, trustButton, withoutLinks } from "./messages";
import type { PythonEnvironments } from "./python_environments";
import { isOffLimits, programEnvironment } from "./trust";

export interface Outcome {
    status: number | null;
    output: string;
    errors: string;
}

/** The arguments of the setting. They go last, since they may hold a `--`. */
export function usersArguments(): string[] {
    const words = workspace.getConfiguration("cudalint").get<unknown>("arguments");
    if (Array.isArray(words) && words.every((word) => typeof word === "string")) return words;
    throw new Obstacle("The setting cudalint.arguments must be a list of strings.", settingsButton);
}

export function failureOf(outcome: Outcome): Obstacle {
    return new Obstacle(outcome.errors.trim() || "cudalint ended with no result and no message.");
}

function firstAllowed(places: string[]): string | undefined {
    return places.find((path) => isExecutable(path) && !isOffLimits(path));
}

function whyNoneOf(places: string[], absence: string): Obstacle {
    const barred = places.find(isExecutable);
    if (!barred) return new Obstacle(absence, { ...settingsButton, ...restartButton });
    return new Obstacle(`${barred} is not run, as it belongs to a workspace that is not trusted.`, trustButton);
}

export class Program {
    private readonly bundled: string;
    private readonly python: PythonEnvironments;

    constructor(extensionFolder: string, python: PythonEnvironments) {
        this.bundled = join(extensionFolder, "bundle/bin/cudalint");
        this.python = python;
    }

    /** Looks anew each time, since the program may have been installed meanwhile. */
    async find(): Promise<string> {
        if (process.platform !== "linux")
            throw new Obstacle("cudalint runs on Linux. Open the folder through WSL or SSH, and install it there.");
        const setting = workspace.getConfiguration("cudalint").get<unknown>("path") ?? "";
        if (typeof setting !== "string")
            throw new Obstacle("The setting cudalint.path must be a string.", settingsButton);
        const places = setting ? placesForSetting(setting) : await this.usualPlaces();
        const found = firstAllowed(places);
        if (found) return found;
        if (setting) throw whyNoneOf(places, `The setting cudalint.path is '${setting}', which is no program.`);
        // It is as trusted as the extension, also if the workspace is the home folder.
        if (isExecutable(this.bundled)) return this.bundled;
        throw whyNoneOf(
            places,
            "cudalint is not on the PATH or in a Python environment. Install it, or set cudalint.path.",
        );
    }

    /** Shows `title` meanwhile; in a notification, with a button that cancels. */
    async run(title: string, words: string[], folder: string, place = ProgressLocation.Notification): Promise<Outcome> {
        const path = await this.find();
        const options = { location: place, title: withoutLinks(title), cancellable: true };
        return window.withProgress(options, async (_, token) => {
            const child = await start(path, words, folder);
            child.stdin.end();
            token.onCancellationRequested(() => child.kill());
            const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
            if (token.isCancellationRequested) throw new CancellationError();
            if (child.signalCode) throw new Obstacle(`cudalint was ended by ${child.signalCode}. ${errors}`);
            return { status: child.exitCode, output, errors };
        });
    }

    private async usualPlaces(): Promise<string[]> {
        const inEnvironments = (await this.python.programFolders()).map((folder) => join(folder, "cudalint"));
        return [...inEnvironments, ...placesOnPath("cudalint"), join(homedir(), ".local/bin/cudalint")];
    }
}

export async function start(path: string, words: string[], folder: string): Promise<ChildProcessWithoutNullStreams> {
    log.info(`Running ${[path, ...words].join(" ")}`);
    try {
        const child = spawn(path, words, { cwd: folder, env: programEnvironment() });
        await once(child, "spawn");
        return child;
    } catch (error) {
        const cause = Obstacle.from(error).message;
        throw new Obstacle(`${path} cannot be started in ${folder}: ${cause}`, { ...settingsButton, ...restartButton });
    }
}
