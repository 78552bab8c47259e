// What page_data.cpp and excerpts.cpp write.

/**
 * @typedef {"error" | "warning" | "note"} Severity
 * @typedef {{total: number, analysed: number}} KernelCount
 * @typedef {{number: number, text: string, isCutBefore?: true, isCutAfter?: true}} SourceLine
 * @typedef {{path: string, lines: SourceLine[]}} Source
 * @typedef {{source: number, line: number, column: number}} Place
 * @typedef {{line: number, mark?: [number, number]}} Row `line` is an index into the source's lines.
 * @typedef {Place & {rows: Row[]}} Excerpt
 * @typedef {{role: "kept" | "removed" | "added", text: string}} Part
 * @typedef {{source: number, line: number, parts: Part[]}} Change
 * @typedef {{title: string, safe: boolean, changes: Change[]}} Fix
 */

/**
 * checks/picture.h explains these. A thread's presence is a letter: p(resent), a(bsent) or u(nknown).
 * @typedef {{thread: number, access: number, at: string, isAtFault: boolean}} Mark
 * @typedef {{kind: "addresses", buffer: string, unit: string, size: string | null, threads: string[],
 *            accesses: string[], marks: Mark[]}} AddressPicture
 * @typedef {{kind: "threads", block: string, place: string, threads: string}} ThreadPicture
 * @typedef {{lane: number, label: string, place: Place | null, until: number, isWait: boolean,
 *            isAtFault: boolean}} Step
 * @typedef {{kind: "timeline", lanes: string[], steps: Step[]}} Timeline
 * @typedef {AddressPicture | ThreadPicture | Timeline} Picture
 */

/**
 * @typedef {{id: string, check: string, severity: Severity, message: string, excerpt: Excerpt, witness: string[],
 *            notes: {message: string, excerpt: Excerpt | null}[], fix: Fix | null, picture: Picture | null}} Finding
 * @typedef {{source: number, status: "complete" | "partial" | "failed", failure: string, kernels: KernelCount,
 *            gaps: {reason: string, place: Place | null}[]}} LintedFile
 * @typedef {{version: string, kernels: KernelCount, suppressed: number, baselined: number,
 *            explanations: Record<string, string>, files: LintedFile[], findings: Finding[], sources: Source[]}} Run
 */

/** @type {Severity[]} */
const severities = ["error", "warning", "note"];

/** @returns {Run} */
function readRun() {
    const bytes = Uint8Array.from(atob(byId("data").textContent ?? ""), (byte) => byte.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {Source[]} sources @param {Place} place */
function placeText(sources, place) {
    return `${sources[place.source].path}:${place.line}:${place.column}`;
}
