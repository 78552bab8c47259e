// Makes elements. A string always becomes text, never markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean>} Attributes
 */

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Each bidi control gets a box of its own, so that it cannot reorder the text around it.
 * @param {Child[]} children
 */
function nodesOf(children) {
    const nodes = document.createDocumentFragment();
    for (const child of children) {
        if (typeof child !== "string") {
            if (child) nodes.append(child);
            continue;
        }
        child.split(/(\p{Bidi_Control})/u).forEach((piece, index) => {
            if (index % 2 === 0) return nodes.append(piece);
            const box = html("span", { class: "bidi", title: `U+${piece.charCodeAt(0).toString(16).toUpperCase()}` });
            box.textContent = piece;
            nodes.append(box);
        });
    }
    return nodes;
}

/** @param {Element} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children @returns {HTMLElement} */
function html(tag, attributes = {}, children = []) {
    const element = document.createElement(tag);
    setAttributes(element, attributes);
    element.append(nodesOf(children));
    return element;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
function svg(tag, attributes = {}, children = []) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    setAttributes(element, attributes);
    for (const child of children) element.append(child);
    return element;
}

/** @param {Element} element @param {Child[]} children */
function fill(element, children) {
    element.replaceChildren(nodesOf(children));
}

/** @param {string} kind A severity or a file's status. @param {string} text */
function badge(kind, text = kind) {
    return html("span", { class: `badge ${kind}` }, [text]);
}
