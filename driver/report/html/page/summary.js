// What is said of the whole run. One that was not analysed in full never looks clean.

/** @param {Run} run */
function shortfallsOf({ files, kernels }) {
    const count = (/** @type {string} */ status) => files.filter((file) => file.status === status).length;
    const shortfalls = [];
    if (files.length === 0) shortfalls.push("no file was analysed");
    if (count("failed")) shortfalls.push(`${counted(count("failed"), "file")} not analysed`);
    if (count("partial")) shortfalls.push(`${counted(count("partial"), "file")} analysed only in part`);
    if (kernels.analysed < kernels.total)
        shortfalls.push(`${counted(kernels.total - kernels.analysed, "kernel")} not analysed in full`);
    return shortfalls;
}

/** @param {Run} run */
function showSummary(run) {
    const counts = severities.flatMap((severity) => {
        const count = run.findings.filter((finding) => finding.severity === severity).length;
        return count ? [counted(count, severity)] : [];
    });
    const found = counts.join(", ") || "No findings";
    const parts = [
        ` in ${counted(run.files.length, "file")}`,
        `${digits(run.kernels.analysed)} of ${counted(run.kernels.total, "kernel")} analysed`,
    ];
    if (run.suppressed) parts.push(`${digits(run.suppressed)} hidden by NOLINT`);
    if (run.baselined) parts.push(`${digits(run.baselined)} in the baseline`);
    fill(byId("summary"), [html("strong", {}, [found]), parts.join("; ")]);
    byId("version").textContent = run.version;

    const shortfalls = shortfallsOf(run);
    const isComplete = shortfalls.length === 0;
    document.title = `cudalint: ${found}${isComplete ? "" : " (incomplete)"}`;
    byId("incomplete").hidden = isComplete;
    fill(byId("incomplete"), [
        html("strong", {}, ["Incomplete: "]),
        `${shortfalls.join(", ")}. `,
        html("a", { href: "#coverage" }, ["See why"]),
    ]);
    fill(byId("no-findings"), [
        html("h2", { class: isComplete ? "complete" : "partial" }, [
            isComplete ? "No findings" : "No findings, but not everything was analysed",
        ]),
        html("p", {}, [isComplete ? "Every file was analysed in full. " : "There may be faults in the rest. "]),
        html("a", { href: "#coverage" }, ["See the coverage"]),
    ]);
}
