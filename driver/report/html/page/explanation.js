// Shows the Markdown that checks' explanations use: paragraphs, code, lists and tables.

/** @param {string} text */
function withInlineCode(text) {
    return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? html("code", {}, [piece]) : piece));
}

/** @param {string} line @param {"th" | "td"} tag */
function explanationRow(line, tag) {
    const cells = line.split(/(?<!\\)\|/).slice(1, -1);
    return html("tr", {}, cells.map((cell) => html(tag, {}, withInlineCode(cell.trim().replaceAll("\\|", "|")))));
}

/** @param {string} block */
function explanationBlock(block) {
    if (block.startsWith("|")) {
        const [head, , ...rows] = block.split("\n");
        return html("table", {}, [explanationRow(head, "th"), ...rows.map((row) => explanationRow(row, "td"))]);
    }
    if (!block.startsWith("- ")) return html("p", {}, withInlineCode(block));
    return html("ul", {}, block.split(/^- /m).slice(1).map((item) => html("li", {}, withInlineCode(item))));
}

/** @param {string} markdown */
function explanationView(markdown) {
    return markdown.split(/^```.*\n?/m).flatMap((piece, index) => {
        if (index % 2) return [html("pre", {}, [piece.trimEnd()])];
        return piece.split("\n\n").map((block) => block.trim()).filter(Boolean).map(explanationBlock);
    });
}
