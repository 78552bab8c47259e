// What the three pictures have in common.

/** @typedef {[symbol: Element, meaning: string]} LegendEntry A symbol is drawn around the origin. */

/** Of the labels' fixed-width font. */
const characterWidth = 7.3;

/** @param {string[]} texts */
function widestOf(texts) {
    return texts.reduce((most, text) => Math.max(most, text.length), 0) * characterWidth;
}

/** @param {number} x @param {number} y @param {string} text @param {string} classes */
function label(x, y, text, classes = "") {
    return svg("text", { x, y, class: classes }, [text]);
}

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} classes */
function box(x, y, width, height, classes) {
    return svg("rect", { x, y, width, height, class: classes });
}

/** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 @param {string} classes */
function stroke(x1, y1, x2, y2, classes) {
    return svg("line", { x1, y1, x2, y2, class: classes });
}

/** What tells a fault without colour. */
function cross() {
    return svg("path", { d: "M-3-3L3 3M3-3L-3 3", class: "cross" });
}

/** @param {number} x @param {number} y @param {Element} symbol @param {string} tooltip */
function placed(x, y, symbol, tooltip) {
    return svg("g", { transform: `translate(${x} ${y})` }, [svg("title", {}, [tooltip]), symbol]);
}

/**
 * @param {{kind: string, width: number, height: number, shapes: Element[], legend: LegendEntry[], title: string,
 *          details?: string, description: string}} drawing `details` are for those who cannot see it.
 */
function figure({ kind, width, height, shapes, legend, title, details, description }) {
    const size = { width, height, viewBox: `0 0 ${width} ${height}` };
    const alternative = [`${title}.`, details, description].filter(Boolean).join(" ");
    const drawing = svg("svg", { ...size, role: "img", "aria-label": alternative }, shapes);
    const entries = legend.map(([symbol, meaning]) =>
        html("li", {}, [
            svg("svg", { width: 18, height: 18, viewBox: "-9 -9 18 18", "aria-hidden": true }, [symbol]),
            meaning,
        ]));
    return html("figure", { class: kind }, [
        html("h3", {}, [title]),
        html("div", { class: "canvas" }, [drawing]),
        html("ul", { class: "legend", "aria-label": "Legend" }, entries),
        html("figcaption", {}, [description]),
    ]);
}
