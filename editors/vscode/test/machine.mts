// The files of the user's machine, in a scratch folder.

import assert from "node:assert/strict";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** See `run`. */
export function given(name: string): string {
    const value = process.env[name];
    assert.ok(value, `${name} is not set; start the tests with test/run`);
    return value;
}

export const scratch = given("SCRATCH");
export const home = join(scratch, "home");
export const onPath = join(scratch, "on path");
export const project = join(scratch, "mon répertoire");
export const program = given("CUDALINT_PROGRAM");

/** At once, since the editor watches. */
export function write(path: string, text: string, mode = 0o644): string {
    const draft = join(scratch, "draft");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, text, { mode });
    renameSync(draft, path);
    return path;
}

export function quoted(word: string): string {
    return `'${word.replaceAll("'", "'\\''")}'`;
}

export function writeScript(path: string, body: string): string {
    return write(path, `#!/bin/sh\n${body}\n`, 0o755);
}

/** A way to the program that leaves its process id in `PATH.COMMAND.ran`. */
export function writeLauncher(path: string): string {
    return writeScript(path, `echo $$ >"$0.$1.ran"\nexec ${quoted(program)} "$@"`);
}
