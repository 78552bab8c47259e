// `cudalint doctor`.

import { activeFolder } from "./active_file";
import { showResult } from "./messages";
import { failureOf, type Program, usersArguments } from "./program";

export async function doctor(program: Program): Promise<void> {
    const path = await program.find();
    const folder = await activeFolder();
    if (!folder) return;
    const outcome = await program.run("cudalint doctor", ["doctor", ...usersArguments()], folder);
    if (!outcome.output) throw failureOf(outcome);
    showResult(`Program:        ${path}\nFolder:         ${folder}\n${outcome.output}${outcome.errors}`);
}
