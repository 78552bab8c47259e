// Shows the chosen finding.

/** @param {Source[]} sources @param {Picture} picture */
function pictureView(sources, picture) {
    if (picture.kind === "addresses") return picture.marks.length > 0 && addressFigure(picture);
    return picture.kind === "threads" ? threadFigure(picture) : timelineFigure(sources, picture);
}

/** @param {string} id @param {string} heading @param {Child[]} children */
function detailSection(id, heading, children) {
    return html("section", { id }, [html("h3", {}, [heading]), ...children]);
}

/** @param {Source[]} sources @param {Fix} fix */
function fixView(sources, fix) {
    const option = html("code", {}, [fix.safe ? "--fix" : "--fix --unsafe-fixes"]);
    return detailSection("fix", `${fix.safe ? "Fix" : "Fix (unsafe)"}: ${fix.title}`, [
        ...fix.changes.map((change) => changeView(sources, change)),
        html("p", { class: "quiet" }, ["To apply it, run cudalint with ", option, "."]),
    ]);
}

/** @param {Finding} finding */
function fragmentOf(finding) {
    return `#finding-${finding.id}`;
}

/** @param {Run} run @param {Finding} finding @returns {Child[]} */
function detailView({ sources, explanations }, finding) {
    const notes = finding.notes.map(({ message, excerpt }) =>
        html("li", {}, [html("p", {}, [message]), excerpt && excerptView(sources, excerpt)]));
    const explanation = explanations[finding.check];
    return [
        html("p", { class: "kind" }, [
            badge(finding.severity),
            html("code", {}, [finding.check]),
            html("a", { href: fragmentOf(finding) }, ["Link to this finding"]),
        ]),
        html("h2", {}, [finding.message]),
        html("div", { id: "excerpt" }, [excerptView(sources, finding.excerpt)]),
        finding.witness.length > 0 &&
            detailSection("witness", "Witness", [html("pre", {}, [finding.witness.join("\n")])]),
        finding.picture && pictureView(sources, finding.picture),
        notes.length > 0 && detailSection("notes", "Notes", [html("ol", {}, notes)]),
        finding.fix && fixView(sources, finding.fix),
        explanation && detailSection("explanation", `About ${finding.check}`, explanationView(explanation)),
    ];
}
