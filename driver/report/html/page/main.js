// Connects the parts, and keeps the URL's fragment and the view in step.

class Page {
    /** @param {Run} run */
    constructor(run) {
        this.run = run;
        this.list = new FindingList(run.sources, () => this.showChoice());
        this.filters = new Filters(run, () => {
            this.filter(this.list.chosen);
            this.showChoice();
        });
    }

    start() {
        showSummary(this.run);
        listenToKeys(this.list, this.filters.search);
        addEventListener("hashchange", () => this.followFragment());
        byId("report").hidden = false;
        this.followFragment();
    }

    /** @param {Finding | undefined} wanted */
    filter(wanted) {
        const shown = this.filters.apply();
        this.list.show(shown, wanted);
        byId("count").textContent = `${digits(shown.length)} of ${counted(this.run.findings.length, "finding")}`;
    }

    /** @param {string} heading @param {string} advice */
    showNoFinding(heading, advice) {
        fill(byId("detail"), [html("div", { class: "empty" }, [html("h2", {}, [heading]), html("p", {}, [advice])])]);
    }

    showDetail() {
        if (this.list.chosen) fill(byId("detail"), detailView(this.run, this.list.chosen));
        else this.showNoFinding("No finding matches", "Change the filters, or clear them.");
        byId("detail").scrollTop = 0;
    }

    showChoice() {
        this.showDetail();
        history.replaceState(null, "", this.list.chosen ? fragmentOf(this.list.chosen) : "#findings");
    }

    followFragment() {
        const isCoverage = location.hash === "#coverage";
        const hasFindings = this.run.findings.length > 0;
        byId("coverage-view").hidden = !isCoverage;
        byId("findings-view").hidden = isCoverage || !hasFindings;
        byId("no-findings").hidden = isCoverage || hasFindings;
        byId("to-coverage").setAttribute("aria-current", String(isCoverage));
        byId("to-findings").setAttribute("aria-current", String(!isCoverage));
        if (isCoverage) return fill(byId("coverage-view"), coverageView(this.run));

        // Some mail and chat programs encode the colon.
        const fragment = location.hash.replace(/%3A/i, ":");
        const linked = this.run.findings.find((finding) => fragmentOf(finding) === fragment);
        if (linked && !this.list.findings.includes(linked)) this.filters.clear();
        this.filter(linked ?? this.list.chosen);
        if (linked || !fragment.startsWith("#finding-")) return this.showDetail();
        this.list.index = -1;
        this.list.draw();
        this.showNoFinding("That finding is not in this report", "It may have been fixed, or its code has changed.");
    }
}

// By then every script has run, so their order does not matter.
addEventListener("DOMContentLoaded", () => new Page(readRun()).start());
