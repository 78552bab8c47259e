// The list of findings. Only the rows in sight, and the chosen one, are in the document.

class FindingList {
    /** @param {Source[]} sources @param {(finding: Finding) => void} onChoice */
    constructor(sources, onChoice) {
        this.sources = sources;
        this.onChoice = onChoice;
        this.element = byId("list");
        /** @type {Finding[]} */
        this.findings = [];
        this.index = -1;
        this.element.addEventListener("scroll", () => this.draw());
        new ResizeObserver(() => this.draw()).observe(this.element);
    }

    /** In pixels. The style sheet gives it in rem. */
    get rowHeight() {
        const style = getComputedStyle(document.documentElement);
        return parseFloat(style.getPropertyValue("--row-height")) * parseFloat(style.fontSize);
    }

    get rowsInSight() {
        return Math.max(1, Math.floor(this.element.clientHeight / this.rowHeight));
    }

    /** @returns {Finding | undefined} */
    get chosen() {
        return this.findings[this.index];
    }

    /** @param {Finding[]} findings @param {Finding | undefined} wanted It is chosen if it is among them. */
    show(findings, wanted) {
        this.findings = findings;
        this.index = Math.max(0, wanted ? findings.indexOf(wanted) : 0);
        byId("rows").style.height = `calc(${findings.length} * var(--row-height))`;
        this.reveal();
    }

    /** @param {number} index */
    choose(index) {
        const within = Math.max(0, Math.min(this.findings.length - 1, index));
        if (within === this.index) return;
        this.index = within;
        this.reveal();
        this.onChoice(this.findings[within]);
    }

    reveal() {
        const top = this.index * this.rowHeight;
        const least = top + this.rowHeight - this.element.clientHeight;
        this.element.scrollTop = Math.min(top, Math.max(least, this.element.scrollTop));
        this.draw();
    }

    draw() {
        const spare = 8;
        const first = Math.max(0, Math.floor(this.element.scrollTop / this.rowHeight) - spare);
        const end = Math.min(this.findings.length, first + this.rowsInSight + 2 * spare);
        const indexes = new Set(this.chosen ? [this.index] : []);
        for (let index = first; index < end; ++index) indexes.add(index);
        fill(byId("rows"), [...indexes].sort((a, b) => a - b).map((index) => this.row(index)));
        if (this.chosen) this.element.setAttribute("aria-activedescendant", `row-${this.index}`);
        else this.element.removeAttribute("aria-activedescendant");
    }

    /** @param {number} index */
    row(index) {
        const { severity, message, excerpt, check } = this.findings[index];
        const place = placeText(this.sources, excerpt);
        const folderEnd = place.lastIndexOf("/") + 1;
        const rank = { "aria-posinset": index + 1, "aria-setsize": this.findings.length };
        const attributes = { id: `row-${index}`, role: "option", "aria-selected": index === this.index, ...rank };
        const row = html("div", attributes, [
            html("p", {}, [badge(severity), html("span", { class: "check" }, [check])]),
            html("p", { class: "message", title: message }, [message]),
            html("p", { class: "where", title: place }, [
                html("span", {}, [place.slice(0, folderEnd)]),
                html("span", {}, [place.slice(folderEnd)]),
            ]),
        ]);
        row.style.top = `calc(${index} * var(--row-height))`;
        row.addEventListener("click", () => this.choose(index));
        return row;
    }
}
