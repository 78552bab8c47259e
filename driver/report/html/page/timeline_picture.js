// Draws the work of the host and the streams. Time runs down, so that each step has a row for its label.

/**
 * Steps of one lane that may be pending together stand side by side.
 * @param {Timeline} timeline
 */
function tracksOf({ lanes, steps }) {
    /** @type {number[][]} */
    const busyUntil = lanes.map(() => []);
    const tracks = steps.map((step, index) => {
        const lane = busyUntil[step.lane];
        const free = lane.findIndex((until) => until <= index);
        const track = free < 0 ? lane.length : free;
        lane[track] = step.until;
        return track;
    });
    return { tracks, counts: busyUntil.map((lane) => lane.length) };
}

/** It starts around the origin. @param {{isWait: boolean, isAtFault: boolean}} step @param {number} length */
function stepSymbol({ isWait, isAtFault }, length = 14) {
    const shape = isWait
        ? svg("path", { d: "M0-8L8 0L0 8L-8 0Z" })
        : svg("rect", { x: -7, y: -7, width: 14, height: length, rx: 3 });
    const kind = isAtFault ? "fault" : isWait ? "wait" : "sound";
    return svg("g", { class: kind }, isAtFault ? [shape, cross()] : [shape]);
}

/** @param {Timeline} timeline */
function stepsInWords({ lanes, steps }) {
    const texts = steps.map((step, index) => {
        const remarks = [lanes[step.lane]];
        if (step.until >= steps.length && index + 1 < steps.length) remarks.push("may still be running at the end");
        else if (step.until > index + 1) remarks.push(`may run until step ${step.until + 1}`);
        return `${index + 1}. ${step.label} (${remarks.join(", ")}).`;
    });
    return texts.join(" ");
}

/** @param {Timeline} timeline */
function timelineDescription({ lanes, steps }) {
    const faults = steps.flatMap((step, index) =>
        step.isAtFault ? [`step ${index + 1} (${step.label}; ${lanes[step.lane]})`] : []);
    return faults.length ? `At fault: ${listed(faults, 4)}.` : "";
}

/** @param {Source[]} sources @param {Timeline} timeline */
function timelineFigure(sources, timeline) {
    const { lanes, steps } = timeline;
    const { tracks, counts } = tracksOf(timeline);
    const [left, top, rowHeight, trackWidth] = [26, 26, 28, 18];
    const bottom = top + Math.max(steps.length, 4) * rowHeight;
    const turned = { transform: `translate(9 ${top}) rotate(90)`, class: "heading" };
    const shapes = [svg("text", turned, ["Issue order →"])];

    let right = left;
    const firstTracks = lanes.map((lane, index) => {
        const name = shortened(lane, 22);
        const width = Math.max(widestOf([name]), counts[index] * trackWidth) + 16;
        const centre = right + width / 2;
        shapes.push(box(right + 2, top, width - 4, bottom - top, "inside"));
        shapes.push(placed(centre, 12, label(0, 0, name, "middle heading"), lane));
        right += width;
        return centre - ((counts[index] - 1) * trackWidth) / 2;
    });
    const isInOneFile = new Set(steps.flatMap(({ place }) => (place ? [place.source] : []))).size <= 1;
    const texts = steps.map(({ label: text, place }, index) => {
        const file = place && !isInOneFile ? `${sources[place.source].path.split("/").pop()}:` : "line ";
        return `${index + 1}. ${shortened(text, 48)}${place ? `, ${file}${place.line}` : ""}`;
    });
    const bars = steps.map((step, index) => {
        const [x, y] = [firstTracks[step.lane] + tracks[index] * trackWidth, top + index * rowHeight + 11];
        const length = (Math.min(step.until, steps.length) - index) * rowHeight - 6;
        shapes.push(stroke(x, y, right + 6, y, "leader"));
        shapes.push(label(right + 10, y, texts[index], step.isAtFault ? "heading" : ""));
        const where = step.place ? ` at ${placeText(sources, step.place)}` : "";
        return placed(x, y, stepSymbol(step, length), step.label + where);
    });

    /** @type {LegendEntry[]} */
    const legend = [];
    for (const isAtFault of [false, true])
        for (const isWait of [false, true]) {
            if (!steps.some((step) => step.isWait === isWait && step.isAtFault === isAtFault)) continue;
            const text = isWait ? "a wait" : "work, for as long as it may run";
            legend.push([stepSymbol({ isWait, isAtFault }), isAtFault ? `${text}, at fault` : text]);
        }
    return figure({
        kind: "timeline",
        width: right + 14 + widestOf(texts),
        height: bottom + 4,
        shapes: [...shapes, ...bars],
        legend,
        title: "Timeline of the host and the streams",
        details: stepsInWords(timeline),
        description: timelineDescription(timeline),
    });
}
