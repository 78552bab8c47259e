// What the extension tells the user.

import { commands, window } from "vscode";

export const log = window.createOutputChannel("cudalint", { log: true });
export const results = window.createOutputChannel("cudalint results");

/** The command behind each button. */
export type Buttons = Record<string, [command: string, ...arguments: unknown[]]>;

export const restartButton: Buttons = { Restart: ["cudalint.restart"] };
export const settingsButton: Buttons = { "Open Settings": ["workbench.action.openSettings", "@ext:cudalint.cudalint"] };
export const trustButton: Buttons = { "Manage Trust": ["workbench.trust.manage"] };

/** Something that the user can mend. */
export class Obstacle extends Error {
    readonly buttons: Buttons;

    constructor(message: string, buttons: Buttons = {}) {
        super(message);
        this.buttons = buttons;
    }

    static from(error: unknown): Obstacle {
        if (error instanceof Obstacle) return error;
        return new Obstacle(error instanceof Error ? error.message : String(error));
    }
}

/** A notification would make a link of `[text](command:...)`, and messages quote the user's code and file names. */
export function withoutLinks(text: string): string {
    return text.replaceAll("](", "] (");
}

export function notify(level: "Information" | "Warning" | "Error", text: string, buttons: Buttons = {}): void {
    void window[`show${level}Message`](withoutLinks(text), ...Object.keys(buttons)).then((pressed) => {
        const command = pressed && buttons[pressed];
        if (command) void commands.executeCommand(...command);
    });
}

export function showResult(text: string): void {
    results.replace(text);
    results.show(true);
}

export function lastLineOf(text: string): string {
    return text.trim().split("\n").at(-1) ?? "";
}
