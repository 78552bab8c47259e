// Picks findings by severity, check, file and text. Each choice counts what it would leave, given the others.

class Filters {
    /** @param {Run} run @param {() => void} onChange */
    constructor(run, onChange) {
        this.search = /** @type {HTMLInputElement} */ (byId("search"));
        this.check = /** @type {HTMLSelectElement} */ (byId("check"));
        this.file = /** @type {HTMLSelectElement} */ (byId("file"));
        this.entries = run.findings.map((finding) => ({
            finding,
            path: run.sources[finding.excerpt.source].path,
            text: Filters.textOf(run.sources, finding),
        }));
        this.boxes = severities.map((severity) => {
            const input = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", id: severity }));
            const count = html("span", { class: "quiet" });
            byId("severities").append(html("label", {}, [input, badge(severity), " ", count]));
            return { severity, input, count };
        });
        Filters.offer(this.check, run.findings.map((finding) => finding.check).sort());
        Filters.offer(this.file, this.entries.map((entry) => entry.path));
        this.clear();
        byId("filters").addEventListener("input", onChange);
        byId("reset").addEventListener("click", () => {
            this.clear();
            onChange();
        });
    }

    /** What the search looks through. @param {Source[]} sources @param {Finding} finding */
    static textOf(sources, { message, check, excerpt, witness, notes }) {
        const code = excerpt.rows.filter((row) => row.mark).map((row) => sources[excerpt.source].lines[row.line].text);
        const ofNotes = notes.flatMap((note) => [note.message, note.excerpt ? placeText(sources, note.excerpt) : ""]);
        return [message, check, placeText(sources, excerpt), ...code, ...witness, ...ofNotes].join("\n").toLowerCase();
    }

    /** @param {HTMLSelectElement} select @param {string[]} values */
    static offer(select, values) {
        fill(select, ["", ...new Set(values)].map((value) => html("option", { value })));
    }

    /** @param {HTMLSelectElement} select @param {string} all @param {string[]} values */
    static showCounts(select, all, values) {
        const counts = new Map([["", values.length]]);
        for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
        for (const option of Array.from(select.options))
            option.textContent = `${option.value || all} (${digits(counts.get(option.value) ?? 0)})`;
    }

    clear() {
        this.search.value = this.check.value = this.file.value = "";
        for (const { input } of this.boxes) input.checked = true;
    }

    /** Brings the counts up to date, and gives the findings that pass. */
    apply() {
        const words = this.search.value.toLowerCase().split(/\s+/);
        const wanted = this.boxes.filter(({ input }) => input.checked).map(({ severity }) => severity);
        const [check, file] = [this.check.value, this.file.value];
        const found = this.entries.filter(({ text }) => words.every((word) => text.includes(word)));
        const passing = (/** @type {"severity" | "check" | "file" | null} */ ignored) =>
            found.filter(({ finding, path }) =>
                (ignored === "severity" || wanted.includes(finding.severity)) &&
                (ignored === "check" || !check || finding.check === check) &&
                (ignored === "file" || !file || path === file));

        const ofAnySeverity = passing("severity");
        for (const { severity, count } of this.boxes)
            count.textContent = digits(ofAnySeverity.filter(({ finding }) => finding.severity === severity).length);
        Filters.showCounts(this.check, "All checks", passing("check").map(({ finding }) => finding.check));
        Filters.showCounts(this.file, "All files", passing("file").map(({ path }) => path));
        return passing(null).map(({ finding }) => finding);
    }
}
