// Draws threads against the addresses that they use.

/** @typedef {{at: bigint, isBreak: boolean}} Column One address, or a break for a run of them that starts there. */

/** A window of more addresses than this has breaks. */
const mostEvenColumns = 48n;

/** @param {bigint[]} addresses */
function sortedAddresses(addresses) {
    return [...new Set(addresses)].sort((a, b) => (a < b ? -1 : 1));
}

/**
 * The marks' addresses, and both sides of each end of the buffer that is near them or that they have passed.
 * @param {AddressPicture} picture
 */
function addressesToShow(picture) {
    const used = sortedAddresses(picture.marks.map((mark) => BigInt(mark.at)));
    const [low, high] = [used[0], used[used.length - 1]];
    const size = picture.size === null ? null : BigInt(picture.size);
    const near = 8n;
    if (low < near) used.push(-1n, 0n);
    if (size !== null && high >= size - near) used.push(size - 1n, size);
    return sortedAddresses(used);
}

/** @param {bigint[]} addresses */
function columnsFor(addresses) {
    const isEven = addresses[addresses.length - 1] - addresses[0] < mostEvenColumns;
    /** @type {Column[]} */
    const columns = [];
    let next = addresses[0];
    for (const at of addresses) {
        if (!isEven && at - next > 1n) columns.push({ at: next, isBreak: true });
        else for (; next < at; ++next) columns.push({ at: next, isBreak: false });
        columns.push({ at, isBreak: false });
        next = at + 1n;
    }
    return columns;
}

/** @param {number} access @param {boolean} isAtFault */
function accessSymbol(access, isAtFault) {
    const shape = access === 0 ? svg("circle", { r: isAtFault ? 7 : 4.5 }) : box(-6, -6, 12, 12, "");
    return svg("g", { class: isAtFault ? "fault" : "sound" }, isAtFault ? [shape, cross()] : [shape]);
}

/** @param {AddressPicture} picture @param {Mark} mark */
function markText(picture, mark) {
    const address = `${picture.unit} ${digits(BigInt(mark.at))}`;
    return `${picture.threads[mark.thread]} at ${address} (${picture.accesses[mark.access]})`;
}

/** @param {AddressPicture} picture */
function addressDescription(picture) {
    const faults = picture.marks.filter((mark) => mark.isAtFault).map((mark) => markText(picture, mark));
    const size = picture.size === null ? "is of unknown size" : `holds ${counted(BigInt(picture.size), picture.unit)}`;
    return `${picture.buffer} ${size}.` + (faults.length ? ` At fault: ${listed(faults, 2)}.` : "");
}

/**
 * As many as have room, those that are wanted first.
 * @param {bigint[]} wanted @param {Map<bigint, number>} centres @param {number} y
 */
function addressTicks(wanted, centres, y) {
    /** @type {{x: number, half: number}[]} */
    const taken = [];
    return [...wanted, ...centres.keys()].flatMap((at) => {
        const x = centres.get(at);
        const half = widestOf([digits(at)]) / 2 + 5;
        if (x === undefined || taken.some((other) => Math.abs(other.x - x) < other.half + half)) return [];
        taken.push({ x, half });
        return [stroke(x, y, x, y + 5, "axis"), label(x, y + 14, digits(at), "middle tick")];
    });
}

/** @param {AddressPicture} picture */
function addressFigure(picture) {
    const size = picture.size === null ? null : BigInt(picture.size);
    const columns = columnsFor(addressesToShow(picture));
    const names = picture.threads.map((name) => shortened(name, 36));
    const [top, rowHeight] = [24, 16];
    const left = Math.max(widestOf([...names, "Thread"]) + 14, widestOf([digits(columns[0].at)]) / 2);
    const cell = Math.max(14, Math.min(48, Math.floor(560 / columns.length)));
    const [right, bottom] = [left + columns.length * cell, top + names.length * rowHeight];
    const rowCentre = (/** @type {number} */ thread) => top + (thread + 0.5) * rowHeight;
    const isOutside = (/** @type {Column} */ { at }) => at < 0n || (size !== null && at >= size);

    const hatching = { id: "hatching", width: 7, height: 7, patternUnits: "userSpaceOnUse" };
    const shapes = [
        svg("pattern", { ...hatching, patternTransform: "rotate(45)" }, [stroke(3, 0, 3, 7, "hatch")]),
        label(left - 8, 11, "Thread", "end heading"),
    ];
    /** @type {Map<bigint, number>} */
    const centres = new Map();
    columns.forEach((column, index) => {
        const x = left + index * cell;
        shapes.push(box(x, top, cell, bottom - top, isOutside(column) ? "outside" : "inside"));
        if (column.isBreak) shapes.push(stroke(x + cell / 2, top, x + cell / 2, bottom, "break"));
        else centres.set(column.at, x + cell / 2);
    });
    const faults = picture.marks.filter((mark) => mark.isAtFault);
    names.forEach((name, thread) => {
        const isAtFault = faults.some((mark) => mark.thread === thread);
        shapes.push(stroke(left, top + thread * rowHeight, right, top + thread * rowHeight, "rule"));
        shapes.push(label(left - 8, rowCentre(thread), name, isAtFault ? "end heading" : "end"));
    });
    const start = centres.has(-1n) ? centres.get(0n) : undefined;
    const end = size !== null && centres.has(size - 1n) ? centres.get(size) : undefined;
    // The two labels move apart where the buffer is tiny.
    const isTight = start !== undefined && end !== undefined && end - start < 40;
    for (const [centre, text] of /** @type {const} */ ([[start, "start"], [end, "end"]])) {
        if (centre === undefined) continue;
        const x = centre - cell / 2;
        shapes.push(stroke(x, top - 5, x, bottom, "edge"));
        shapes.push(label(isTight && text === "end" ? x + 40 : x, 11, text, "middle"));
    }
    // Where a thread makes both accesses at one address, the smaller symbol and the fault stay in sight.
    const marks = [...picture.marks].sort((a, b) => Number(a.isAtFault) - Number(b.isAtFault) || b.access - a.access);
    for (const mark of marks) {
        const symbol = accessSymbol(mark.access, mark.isAtFault);
        shapes.push(placed(centres.get(BigInt(mark.at)) ?? 0, rowCentre(mark.thread), symbol, markText(picture, mark)));
    }
    const axis = shortened(`${picture.unit === "byte" ? "Byte" : "Element"} of ${picture.buffer}`, 60);
    shapes.push(stroke(left, bottom, right, bottom, "axis"), label(left, bottom + 34, axis, "heading"));
    shapes.push(...addressTicks([...faults.map((mark) => BigInt(mark.at)), size ?? 0n, 0n], centres, bottom));

    /** @type {LegendEntry[]} */
    const legend = [];
    picture.accesses.forEach((text, access) => {
        for (const isAtFault of [false, true])
            if (marks.some((mark) => mark.access === access && mark.isAtFault === isAtFault))
                legend.push([accessSymbol(access, isAtFault), isAtFault ? `${text}, at fault` : text]);
    });
    if (columns.some(isOutside)) legend.push([box(-8, -8, 16, 16, "outside"), "outside the buffer"]);
    if (columns.some((column) => column.isBreak))
        legend.push([stroke(0, -8, 0, 8, "break"), `${picture.unit}s left out`]);
    const overhang = Math.max(60, widestOf([digits(columns[columns.length - 1].at)]) / 2);
    return figure({
        kind: "addresses",
        width: Math.max(right + overhang, left + widestOf([axis])),
        height: bottom + 44,
        shapes,
        legend,
        title: `Threads against ${picture.unit}s of ${picture.buffer}`,
        description: addressDescription(picture),
    });
}
