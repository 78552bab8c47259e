// Shows how far the analysis of each file got, the worst first.

const statusTexts = { failed: "not analysed", partial: "in part", complete: "in full" };

/** @param {Source[]} sources @param {LintedFile} file */
function reasonsView(sources, file) {
    if (file.status === "failed") return file.failure || "no file that includes it could be analysed";
    const gaps = file.gaps.map(({ reason, place }) =>
        html("li", {}, [place && html("code", {}, [placeText(sources, place)]), place && ": ", reason]));
    return gaps.length > 0 && html("ul", {}, gaps);
}

/** @param {Run} run */
function coverageView({ files, findings, sources }) {
    const counts = sources.map(() => 0);
    for (const finding of findings) ++counts[finding.excerpt.source];
    const rows = Object.entries(statusTexts).flatMap(([status, text]) =>
        files.filter((file) => file.status === status).map((file) => {
            // Nothing is known of a file that failed, which is not the same as none.
            const known = (/** @type {string} */ figure) => (status === "failed" ? "unknown" : figure);
            return html("tr", {}, [
                html("th", { scope: "row" }, [sources[file.source].path]),
                html("td", {}, [badge(status, text)]),
                html("td", {}, [known(`${digits(file.kernels.analysed)} of ${digits(file.kernels.total)}`)]),
                html("td", {}, [known(digits(counts[file.source]))]),
                html("td", {}, [reasonsView(sources, file)]),
            ]);
        }));
    const headings = ["File", "Analysed", "Kernels analysed", "Findings", "What was left out, and why"];
    return [
        html("h2", {}, ["Coverage"]),
        html("table", {}, [
            html("thead", {}, [html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, [heading])))]),
            html("tbody", {}, rows),
        ]),
    ];
}
