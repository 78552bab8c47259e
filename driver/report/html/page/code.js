// Shows source code: a span in its lines, and what a fix changes.

/** As in the text format. @param {string} text */
function withoutTabs(text) {
    return text.replaceAll("\t", "    ");
}

/** @param {number} number @param {string} classes @param {Child[]} children */
function codeLine(number, classes, children) {
    return html("div", { class: `line ${classes}` }, [
        html("span", { class: "number" }, [String(number)]),
        html("code", {}, children),
    ]);
}

/** @param {Source} source @param {Row} row */
function excerptLine(source, { line, mark }) {
    const { number, text, isCutBefore, isCutAfter } = source.lines[line];
    const cuts = `${isCutBefore ? "cut-before" : ""} ${isCutAfter ? "cut-after" : ""}`;
    if (!mark) return codeLine(number, cuts, [withoutTabs(text)]);
    return codeLine(number, `marked ${cuts}`, [
        withoutTabs(text.slice(0, mark[0])),
        html("mark", {}, [withoutTabs(text.slice(mark[0], mark[1]))]),
        withoutTabs(text.slice(mark[1])),
    ]);
}

/** @param {Source[]} sources @param {Excerpt} excerpt */
function excerptView(sources, excerpt) {
    const lines = excerpt.rows.map((row) => excerptLine(sources[excerpt.source], row));
    return html("div", { class: "code" }, [
        html("div", { class: "place" }, [placeText(sources, excerpt)]),
        html("div", { class: "lines" }, lines),
    ]);
}

/** @param {Change} change @param {"removed" | "added"} side */
function changedLines(change, side) {
    /** @type {Child[][]} */
    const lines = [[]];
    for (const { role, text } of change.parts) {
        if (role !== "kept" && role !== side) continue;
        withoutTabs(text).split("\n").forEach((piece, index) => {
            if (index > 0) lines.push([]);
            if (piece === "") return;
            lines[lines.length - 1].push(role === "kept" ? piece : html(side === "added" ? "ins" : "del", {}, [piece]));
        });
    }
    return html("div", { class: `lines ${side}` }, lines.map((line, index) => codeLine(change.line + index, "", line)));
}

/** @param {Source[]} sources @param {Change} change */
function changeView(sources, change) {
    return html("div", { class: "code" }, [
        html("div", { class: "place" }, [`Before, in ${sources[change.source].path}`]),
        changedLines(change, "removed"),
        html("div", { class: "place" }, ["After"]),
        changedLines(change, "added"),
    ]);
}
