// The editor's side of the protocol.

import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { CodeAction, type Command, type Hover, MarkdownString } from "vscode";
import {
    CloseAction,
    type DynamicFeature,
    ErrorAction,
    ExecuteCommandRequest,
    type InitializeParams,
    LanguageClient,
    type LanguageClientOptions,
    NotificationType,
    RevealOutputChannelOn,
    ShowMessageNotification,
    type StaticFeature,
} from "vscode-languageclient/node";
import { log, notify } from "./messages";

export interface Coverage {
    uri: string;
    kernels: { total: number; analysed: number };
    status: "complete" | "partial" | "failed";
}

export const coverageNotification = new NotificationType<Coverage>("cudalint/coverage");
export const serversFixCommand = "cudalint.fixAll";

/** The server passes over those that have nothing to do with CUDA. */
export const lintedFiles = [
    ...["cuda-cpp", "cuda", "cpp", "c", "python"].map((language) => ({ scheme: "file", language })),
    { scheme: "file", pattern: "**/*.{cu,cuh,cuinl,inc,tcc}" },
];

function withOwnFixCommand(action: Command | CodeAction): Command | CodeAction {
    if (action instanceof CodeAction && action.command?.command === serversFixCommand)
        action.command.command = "cudalint.applySafeFixes";
    return action;
}

/** The editor shows the finding itself above the hover. Of the indented lines that repeat it, only the fix is new. */
function dropRepeatedFinding({ contents }: Hover): void {
    for (const part of contents)
        if (part instanceof MarkdownString)
            part.value = part.value.replace(/^(cudalint `.*\n\n)(?: {4}(?!fix \().*\n)+/gm, "$1");
}

const options: LanguageClientOptions = {
    documentSelector: lintedFiles,
    diagnosticCollectionName: "cudalint",
    outputChannel: log,
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    initializationFailedHandler: () => false,
    errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => ({ action: CloseAction.DoNotRestart, handled: true }),
    },
    middleware: {
        provideCodeActions: async (document, range, context, token, next) =>
            (await next(document, range, context, token))?.map(withOwnFixCommand),
        provideHover: async (document, position, token, next) => {
            const hover = await next(document, position, token);
            if (hover) dropRepeatedFinding(hover);
            return hover;
        },
    },
};

export class Client extends LanguageClient {
    constructor(server: ChildProcessWithoutNullStreams) {
        super("cudalint", "cudalint", () => Promise.resolve({ reader: server.stdout, writer: server.stdin }), options);
        this.onNotification(ShowMessageNotification.type, ({ message }) => notify("Warning", message));
    }

    /** The server's command is left to the clangd extension, which could not start cudalint if the name were taken. */
    override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
        if (!("registrationType" in feature) || feature.registrationType.method !== ExecuteCommandRequest.method)
            super.registerFeature(feature);
    }

    /** Only logs. How the process ended says more than a broken pipe does. */
    override error(message: string, data?: unknown): void {
        super.error(message, data, false);
    }

    protected override fillInitializeParams(params: InitializeParams): void {
        super.fillInitializeParams(params);
        params.capabilities.experimental = { cudalintCoverage: true };
    }
}
