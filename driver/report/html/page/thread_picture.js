// Draws which threads of a block come to a barrier or the like, a warp to a row.

const warpSize = 32;

/** @type {Record<string, string>} */
const presenceTexts = { p: "arrives", a: "does not arrive", u: "may arrive or not" };

/** None is drawn as a fault, since that may lie with those that arrive. @param {string} presence */
function presenceSymbol(presence) {
    const square = box(-6.5, -6.5, 13, 13, "");
    if (presence === "p") return svg("g", { class: "present" }, [square]);
    if (presence === "a") return svg("g", { class: "absent" }, [square, stroke(-3, 0, 3, 0, "")]);
    return svg("g", { class: "unknown" }, [square, label(0, 0, "?", "middle")]);
}

/** @param {ThreadPicture} picture */
function threadDescription({ threads }) {
    const headings = { p: "Threads that arrive", a: "Threads that do not", u: "Not known" };
    const sentences = Object.entries(headings).flatMap(([presence, heading]) => {
        const runs = [...threads.matchAll(new RegExp(`${presence}+`, "g"))].map(({ index, 0: run }) =>
            run.length === 1 ? `${index}` : `${index} to ${index + run.length - 1}`);
        return runs.length ? [`${heading}: ${listed(runs, 6)}.`] : [];
    });
    return sentences.join(" ");
}

/** @param {ThreadPicture} picture */
function threadFigure(picture) {
    const [left, top, cell] = [48, 40, 17];
    const warps = Math.ceil(picture.threads.length / warpSize);
    const centre = (/** @type {number} */ index) => (index + 0.5) * cell;
    const shapes = [label(left, 10, "Lane", "heading"), label(left - 8, top - 11, "Warp", "end heading")];
    for (let lane = 0; lane < Math.min(warpSize, picture.threads.length); lane += 4)
        shapes.push(label(left + centre(lane), top - 11, String(lane), "middle"));
    for (let warp = 0; warp < warps; ++warp) shapes.push(label(left - 8, top + centre(warp), String(warp), "end"));
    [...picture.threads].forEach((presence, rank) => {
        const [x, y] = [left + centre(rank % warpSize), top + centre(Math.floor(rank / warpSize))];
        shapes.push(placed(x, y, presenceSymbol(presence), `thread ${rank} ${presenceTexts[presence]}`));
    });
    return figure({
        kind: "threads",
        width: left + warpSize * cell + 4,
        height: top + warps * cell + 4,
        shapes,
        legend: Object.entries(presenceTexts)
            .filter(([presence]) => picture.threads.includes(presence))
            .map(([presence, text]) => [presenceSymbol(presence), text]),
        title: `Threads of ${picture.block} at ${picture.place}`,
        description: threadDescription(picture),
    });
}
